#pragma once

#include "core/base/Json.h"
#include "core/llm/Provider.h"

namespace spanbench {

/// The protocols report errors in nearly one shape, and gateways pass on each other's.
struct ServerError {
    int status = 0;
    QString message;
    QString tags; // type, code, param and details, in which servers differ
    std::optional<double> waitSeconds;
};

/// The error in a body, which can come with HTTP 200 too.
std::optional<ServerError> errorIn(const Json& body, int status);
ResponseReading readError(const ServerError& error, const HttpResponse& response);
/// For a status of 300 or more, whatever the body holds.
ResponseReading readFailure(const HttpResponse& response);
/// For a body that ended early, or that is no reply of this protocol at all.
ResponseReading readUnfinished(const HttpResponse& response, bool begun);

bool mentions(const QString& text, const char* pattern);

} // namespace spanbench
