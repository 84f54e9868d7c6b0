#pragma once

#include <QString>

namespace cairn {

enum class Language { English, BrazilianPortuguese };

/// The settings key that holds "en" or "pt_BR"; without it the system's language is used.
inline constexpr auto languageSetting = "language";

/// CAIRN_LANG if set, else the user's setting, else the system's language.
Language preferredLanguage();

/// Installs the translations and the matching number and date formats. Call it on the main thread.
void useLanguage(Language language);
Language currentLanguage();

} // namespace cairn
