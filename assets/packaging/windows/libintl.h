// Stands in for gettext, which MinGW lacks, while GLib is built. Nothing is translated.
#pragma once

#define LC_MESSAGES 1729 // as gettext has it

#define gettext(text) ((char *)(text))
#define dgettext(domain, text) gettext(text)
#define dcgettext(domain, text, category) gettext(text)
#define ngettext(one, many, n) gettext((n) == 1 ? (one) : (many))
#define dngettext(domain, one, many, n) ngettext(one, many, n)
#define textdomain(domain) gettext("messages")
#define bindtextdomain(domain, folder) ((void)0)
#define bind_textdomain_codeset(domain, codeset) gettext(codeset)
