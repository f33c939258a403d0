/* Short names that go out as they are: to terminals, web pages and other programs alike. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define PLAIN_LABEL "a text of 1 to 60 characters, on one line and without colours"

bool label_is_plain(const char *text, size_t length);
