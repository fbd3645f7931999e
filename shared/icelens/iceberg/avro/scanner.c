/* Runs a scan program (see program.py) over Avro records, keeping a few fields and skipping the rest. */
#include "paths.h"
#include "scanner.h"

/* A program's instructions. Each is followed by one argument. TAKE_ keeps a value in a slot of the record's row, KEY_
 * appends it to the record's key, and MARK remembers where a statistic starts. */
enum op {
    END, JUMP, UNION, ARRAY, VARINT_ARRAY, BOUNDS_ARRAY, SKIP_VARINT, SKIP_FIXED, SKIP_BYTES,
    TAKE_INT, TAKE_HASH, TAKE_PATH, TAKE_FORMAT, TAKE_PLAIN_PATH, MARK,
    KEY_NULL, KEY_BOOL, KEY_INT, KEY_FLOAT, KEY_DOUBLE, KEY_BYTES, KEY_DECIMAL
};

#define DELETE_FILE_PATH_ID 2147483546 /* the field id of file_path in a position delete file */
#define SHORT_SIZE 63 /* the greatest size that a one-byte varint holds */

/* Step over `count` varints, which is most of the work, as statistics are mostly varints. Each ends in a byte under
 * 0x80, so count those, eight bytes at a time. */
static int skip_varints(input *in, int64_t count) {
    while (count >= 8 && in->end - in->at >= 8) {
        uint64_t word;
        memcpy(&word, in->at, 8);
        count -= (int64_t)((((~word & 0x8080808080808080u) >> 7) * 0x0101010101010101u) >> 56);
        in->at += 8;
        /* The word may have ended inside a varint, but never past the last one that is wanted. */
    }
    while (count > 0) {
        NEED(in->at < in->end);
        count -= *in->at++ < 0x80;
    }
    return 0;
}

/* Append one value to a key: a tag, a 32-bit length, then bytes that are equal exactly when the values are. */
static int put_key(buffer *keys, uint8_t tag, const void *bytes, int64_t size) {
    int32_t length = (int32_t)size;
    if (size + 5 > keys->capacity - keys->used) return KEYS_FULL;
    uint8_t *out = keys->bytes + keys->used;
    out[0] = tag;
    memcpy(out + 1, &length, 4);
    memcpy(out + 5, bytes, (size_t)size);
    keys->used += size + 5;
    return 0;
}

/* Append a float or a double to a key. A float equals the double that it was promoted to, and all NaNs are equal. */
static int put_real_key(buffer *keys, double value) {
    const uint64_t nan = 0x7ff8000000000000u;
    return put_key(keys, 'd', value != value ? (const void *)&nan : (const void *)&value, 8);
}

/* Whether the text is this name, in either case. */
static int is_named(const uint8_t *text, int64_t size, const char *lower_case_name) {
    if (size != (int64_t)strlen(lower_case_name)) return 0;
    for (int64_t i = 0; i < size; i++)
        if ((text[i] | 0x20) != lower_case_name[i]) return 0;
    return 1;
}

static enum file_format file_format_named(const uint8_t *text, int64_t size) {
    if (is_named(text, size, "puffin")) return PUFFIN;
    if (is_named(text, size, "orc")) return ORC;
    return is_named(text, size, "avro") ? AVRO : OTHER_FORMAT;
}

/* Set IS_OUTSIDE if a path is outside the table's locations. If it is outside the data folders and `is_noted`, append
 * its folder and a zero byte to `external`. */
static int place_path(scan_state *state, int64_t *row, const uint8_t *path, int64_t size, int is_noted) {
    buffer *external = &state->external;
    row[IS_OUTSIDE] = 0;
    if (!is_outside(state->data_folders, path, size)) return 0;
    row[IS_OUTSIDE] = is_outside(state->locations, path, size);
    while (size && path[size - 1] != '/') size--;
    if (!is_noted) return 0;
    if (size + 1 > external->capacity - external->used) return EXTERNAL_FULL;
    memcpy(external->bytes + external->used, path, (size_t)size);
    external->bytes[external->used + size] = 0;
    external->used += size + 1;
    return 0;
}

/* Run a program up to its END, reading one record or one item of an array from `source`. */
static int run(const int32_t *op, scan_state *state, input *source, int64_t *row) {
    buffer *keys = &state->keys;
    input in = *source; /* a local copy stays in registers */
    for (;;) {
        const uint8_t *bytes;
        int64_t number, count, size = -1;
        int32_t code = op[0], argument = op[1];
        op += 2;
        switch (code) {
        case END: *source = in; return 0;
        case JUMP: op += argument; break;
        case UNION: /* followed by one JUMP for each branch */
            TRY(read_long(&in, &number));
            NEED(number >= 0 && number < argument);
            op += 2 * number;
            break;
        case ARRAY: /* followed by the item's program, which reads at least one byte */
            for (;;) {
                TRY(read_count(&in, &count));
                if (!count) break;
                *source = in;
                while (count--) TRY(run(op, state, source, row));
                in = *source;
            }
            op += argument;
            break;
        case VARINT_ARRAY: /* items of `argument` varints each */
            do {
                TRY(read_count(&in, &count));
                NEED(!argument || count <= in.end - in.at);
                TRY(skip_varints(&in, count * argument));
            } while (count);
            break;
        case MARK: state->statistics[argument] = in.at; break;
        case BOUNDS_ARRAY: /* column id to bytes; a position delete file's path bound goes in a slot */
            state->statistics[argument] = in.at;
            for (;;) {
                TRY(read_count(&in, &count));
                if (!count) break;
                while (count--) {
                    /* As a rule the id and the size take a byte each. An odd size byte would be a negative size. */
                    if (in.end - in.at >= 2 + SHORT_SIZE && in.at[0] < 0x80 && !(in.at[1] & 0x81)) {
                        in.at += 2 + in.at[1] / 2;
                        continue;
                    }
                    size = -1;
                    TRY(read_long(&in, &number));
                    TRY(read_span(&in, &bytes, &size));
                    if (number == DELETE_FILE_PATH_ID) row[LOWER_PATH + argument - LOWER_BOUNDS] = hash_file(bytes, size);
                }
            }
            break;
        case SKIP_VARINT: TRY(read_long(&in, &number)); break;
        case SKIP_FIXED: size = argument; TRY(read_span(&in, &bytes, &size)); break;
        case SKIP_BYTES: TRY(read_span(&in, &bytes, &size)); break;
        case TAKE_INT: TRY(read_long(&in, &row[argument])); break;
        case TAKE_HASH: TRY(read_span(&in, &bytes, &size)); if (size) row[argument] = hash_file(bytes, size); break;
        case TAKE_PATH:
            TRY(read_span(&in, &bytes, &size));
            row[argument] = hash_file(bytes, size);
            TRY(place_path(state, row, bytes, size, 1));
            break;
        case TAKE_PLAIN_PATH:
            TRY(read_span(&in, &bytes, &size));
            row[argument] = hash_plain_path(bytes, size, &row[REFERENCED_PATH]);
            TRY(place_path(state, row, bytes, size, row[STATUS] != STATUS_DELETED));
            break;
        case TAKE_FORMAT: TRY(read_span(&in, &bytes, &size)); row[argument] = file_format_named(bytes, size); break;
        case KEY_NULL: TRY(put_key(keys, 'n', "", 0)); break;
        case KEY_BOOL: size = 1; TRY(read_span(&in, &bytes, &size)); TRY(put_key(keys, 't', bytes, 1)); break;
        case KEY_INT: TRY(read_long(&in, &number)); TRY(put_key(keys, 'i', &number, 8)); break;
        case KEY_FLOAT:
        case KEY_DOUBLE: {
            union { float single; double wide; } real;
            size = code == KEY_FLOAT ? 4 : 8;
            TRY(read_span(&in, &bytes, &size));
            memcpy(&real, bytes, (size_t)size);
            TRY(put_real_key(keys, code == KEY_FLOAT ? (double)real.single : real.wide));
            break;
        }
        case KEY_BYTES:
        case KEY_DECIMAL:
            size = argument;
            TRY(read_span(&in, &bytes, &size));
            /* Widening a decimal's precision only adds sign bytes. */
            while (code == KEY_DECIMAL && size > 1 && bytes[0] == (bytes[1] < 0x80 ? 0x00 : 0xff)) bytes++, size--;
            TRY(put_key(keys, 'b', bytes, size));
            break;
        default: return MALFORMED;
        }
    }
}

/* Fill `count` rows from one decompressed block. Returns 0 or a fault. After a fault the buffers' counts are as they
 * were, so that the block can be scanned again. */
int64_t icelens_scan(const int32_t *program, scan_state *before, const uint8_t *block, int64_t block_size,
                     int64_t count, int64_t *rows) {
    input in = {block, block + block_size};
    scan_state state = *before;
    for (int64_t *row = rows; count--; row += ROW_WIDTH) {
        for (int slot = 0; slot < ROW_WIDTH; slot++) row[slot] = ABSENT;
        row[KEY_START] = state.keys.used, row[NOTES_START] = state.notes.used;
        memset(state.statistics, 0, sizeof state.statistics);
        TRY(run(program, &state, &in, row));
        if (state.asked_count || row[CONTENT] == EQUALITY_DELETES) TRY(icelens_note_statistics(&state, row, in.at));
        if (state.wants_traits) TRY(icelens_note_traits(&state, row, in.at));
        row[KEY_END] = state.keys.used, row[NOTES_END] = state.notes.used;
    }
    NEED(in.at == in.end);
    *before = state;
    return 0;
}

/* These two give Python the two results of hash_plain_path. */
int64_t icelens_plain_hash(const uint8_t *path, int64_t size) {
    int64_t spelling;
    return hash_plain_path(path, size, &spelling);
}

int64_t icelens_spelling(const uint8_t *path, int64_t size) {
    int64_t spelling;
    hash_plain_path(path, size, &spelling);
    return spelling;
}
