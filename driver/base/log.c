#include "base/log.h"

#include "base/buffer.h"
#include "base/clock.h"

#include <stdio.h>
#include <time.h>

static void VPRINTF_LIKE(2) log_line(const char *level, const char *format, va_list args)
{
    struct buffer message = {0}, line = {0};
    buffer_vprintf(&message, format, args);
    buffer_printf(&line, "%s %s ", clock_stamp(time(NULL)).text, level);
    for (size_t i = 0; i < message.length; i++) {
        unsigned char byte = (unsigned char)message.data[i];
        if (byte < ' ' || byte == 0x7f)
            buffer_printf(&line, "\\x%02x", byte);
        else
            buffer_add_byte(&line, byte);
    }
    buffer_add_byte(&line, '\n');
    fwrite(line.data, 1, line.length, stderr);
    buffer_free(&message);
    buffer_free(&line);
}

void log_info(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    log_line("info", format, args);
    va_end(args);
}

void log_warning(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    log_line("warning", format, args);
    va_end(args);
}

void log_error(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    log_line("error", format, args);
    va_end(args);
}
