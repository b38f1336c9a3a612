#include "line.h"

#include "settings.h"

// Within a sentence, only a semicolon that begins a word begins a comment.
static Span before_spaced_comment(Span value)
{
    for (const char *at = value.at; at < value.end; at++)
        if (*at == ';' && (at == value.at || g_ascii_isspace(at[-1])))
            return (Span){value.at, at};
    return value;
}

// A row with a stray colon in it is still a row.
static bool is_key(Span key)
{
    for (const char *at = key.at; at < key.end; at++)
        if (!g_ascii_isalpha(*at) && *at != '_' && *at != '-' && *at != ' ')
            return false;
    return span_length(key) > 1;
}

Line line_split(Span whole)
{
    Span content = span_trim(span_before(whole, ';'));
    Span before_colon = span_before(content, ':');
    Span key = span_trim(before_colon);
    if (before_colon.end == content.end || !is_key(key))
        return (Line){span_is_empty(content) ? LINE_BLANK : LINE_ROW, whole, .value = content};

    Span value = {before_colon.end + 1, content.end};
    int setting = setting_by_key(key);
    if (setting >= 0 && setting_at(setting)->is_prose)
        value = before_spaced_comment((Span){value.at, whole.end});
    return (Line){LINE_SETTING, whole, key, span_trim(value)};
}

void line_append_prose(GString *text, const char *prose)
{
    g_autofree char *flat = g_strdelimit(g_utf8_make_valid(prose, -1), "\r\n", ' ');
    size_t start = text->len;
    for (const char *at = g_strstrip(flat); *at; at++) {
        while (*at == ';' && text->len > start && g_ascii_isspace(text->str[text->len - 1]))
            g_string_truncate(text, text->len - 1);
        if (text->len > start || (*at != ';' && !g_ascii_isspace(*at)))
            g_string_append_c(text, *at);
    }
}
