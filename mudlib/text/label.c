#include "text/label.h"

#include <string.h>
#include <utf8proc.h>

enum { LABEL_LIMIT = 60 };

bool label_is_plain(const char *text, size_t length)
{
    size_t characters = 0;
    for (size_t at = 0; at < length; characters++) {
        utf8proc_int32_t code;
        utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)text + at,
                                                 (utf8proc_ssize_t)(length - at), &code);
        if (size < 1 || utf8proc_category(code) == UTF8PROC_CATEGORY_CC)
            return false;
        at += (size_t)size;
    }
    return characters <= LABEL_LIMIT && text[strspn(text, " ")] && !strstr(text, "%^");
}
