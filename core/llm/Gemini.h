#pragma once

namespace spanbench {

class Provider;

/// Google's generateContent.
const Provider& geminiProvider();

} // namespace spanbench
