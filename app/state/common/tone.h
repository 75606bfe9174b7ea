// What a piece of text means for the user. The window gives each tone a colour.
#pragma once

namespace state {

enum class Tone { Plain, Muted, Good, Warning, Bad };

} // namespace state
