#pragma once

#include "core/model/Layer.h"

namespace spanbench {

struct ExportRequest {
    LayerId layer = 0;
    QString path;
    LayerVersion version = LayerVersion::Current;
    /// If set, documents that the layer lists but has not annotated are written as failed, with this error.
    QString untouchedError;
    QString format = u"unified"_s;
};

} // namespace spanbench
