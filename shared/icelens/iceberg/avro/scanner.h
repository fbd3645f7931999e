/* The types and Avro readers that the C scanner's files share. Keep the enums and `scan_state` in step with scanner.py.
 *
 * The scanner decodes the records of manifests and manifest lists. For each record it fills a row of 64-bit numbers,
 * a key that holds its partition values or its path, and notes that hold its statistics for the wanted columns.
 *
 * The program and the buffers come from scanner.py and are trusted. The data is not: every read is
 * checked against its end. Nothing is allocated.
 */
#pragma once

#include <stdint.h>
#include <string.h>

/* The positions in a record's row. Paths are kept as hashes. */
enum slot {
    KEY_START, KEY_END, STATUS, CONTENT, SEQUENCE, FILE_SEQUENCE, RECORDS, SIZE, PATH,
    REFERENCED_PATH, LOWER_PATH, UPPER_PATH, FILE_FORMAT, VECTOR_SIZE, IS_OUTSIDE, NOTES_START, NOTES_END,
    ROW_WIDTH
};
/* What a function returns in place of 0. After a _FULL, Python enlarges that buffer and scans the block again. */
enum fault {
    MALFORMED = -1, KEYS_FULL = -2, BAD_STATUS = -3, BAD_CONTENT = -4, BAD_SIZE = -5, NOTES_FULL = -6, EXTERNAL_FULL = -7
};
/* The per-column maps of a manifest entry, and its list of equality field ids. */
enum statistic {
    VALUE_COUNTS, NULL_COUNTS, NAN_COUNTS, COLUMN_SIZES, LOWER_BOUNDS, UPPER_BOUNDS, EQUALITY_IDS, STATISTIC_COUNT
};
enum file_format { OTHER_FORMAT, PUFFIN, ORC, AVRO };
enum kind { DATA, POSITION_DELETES, EQUALITY_DELETES, DELETION_VECTOR };

#define ABSENT INT64_MIN /* in a slot for which the record has no value */
#define STATUS_DELETED 2
#define ID_WORDS 16 /* the words in a set of field ids, which has one bit for each id */
#define NEED(condition) do { if (!(condition)) return MALFORMED; } while (0)
#define TRY(call) do { int fault = (call); if (fault) return fault; } while (0)

typedef struct { const uint8_t *at, *end; } input; /* the bytes that are still to be read */
typedef struct { uint8_t *bytes; int64_t used, capacity; } buffer; /* an output buffer that Python owns */

/* The current entry's statistics for one wanted column. `figures` has a number for each `statistic`, or -1 if it is
 * missing. For a bound, the number is its size in bytes. */
typedef struct {
    int64_t id, key_flags; /* `key_flags` is zero unless an equality delete names the column */
    int64_t figures[EQUALITY_IDS];
    const uint8_t *bounds[2];
} column;

/* The inputs and outputs of the scan of one file. */
typedef struct {
    const uint8_t *data_folders, *locations; /* the path prefixes of the table's own folders; see is_outside */
    buffer keys, notes, external; /* `external` gets the folder of each external file: one outside the data folders */
    /* The columns that were asked for, by ascending id, and after them those that equality deletes name. */
    column *columns;
    int64_t asked_count, column_count, column_capacity;
    const uint8_t *statistics[STATISTIC_COUNT]; /* where each array starts in the current entry */
    /* The formats of the live data files, and the columns that they lack counts for. Gathered only if wanted. */
    int64_t wants_traits;
    int64_t file_formats; /* one bit for each `file_format` */
    uint64_t uncounted_ids[ID_WORDS];
} scan_state;

int icelens_note_traits(scan_state *state, const int64_t *row, const uint8_t *end);
int icelens_note_statistics(scan_state *state, const int64_t *row, const uint8_t *end);

/* Read an Avro int or long, which is a zigzag varint. */
static inline int read_long(input *in, int64_t *value) {
    uint64_t bits = 0;
    for (int shift = 0; shift < 64 && in->at < in->end; shift += 7) {
        uint8_t byte = *in->at++;
        bits |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80) {
            *value = (int64_t)((bits >> 1) ^ (0 - (bits & 1)));
            return 0;
        }
    }
    return MALFORMED;
}

/* Step over `*size` bytes, or over length-prefixed bytes if `*size` is negative. */
static inline int read_span(input *in, const uint8_t **start, int64_t *size) {
    if (*size < 0) TRY(read_long(in, size));
    NEED(*size >= 0 && *size <= in->end - in->at);
    *start = in->at;
    in->at += *size;
    return 0;
}

/* Read the item count of an array's next block. A negative count is followed by the block's byte size. */
static inline int read_count(input *in, int64_t *count) {
    int64_t byte_size;
    TRY(read_long(in, count));
    if (*count >= 0) return 0;
    NEED(*count != INT64_MIN);
    *count = -*count;
    return read_long(in, &byte_size);
}
