/* libFuzzer's entry. An input is a program's number, a record count, room for keys, then a block.
 * Every buffer has exactly the size that the scanner asks for, so the sanitiser sees any overrun. */
#include <stdlib.h>

#include "programs.h" /* written by __main__.py */
#include "digest.c"
#include "scanner.c"
#include "statistics.c"

static const uint8_t FOLDERS[] = "\x0f\0\0\0s3://lakehouse/\0\0\0";

static const uint8_t DATA_FOLDERS[] = "\x14\0\0\0s3://lakehouse/data/\0\0\0";

static void write_columns(int64_t **order, int64_t files, const uint8_t *notes, int64_t count) {
    int64_t sizes[5] = {0}, flags[5] = {0}, used[5] = {0};
    uint8_t *columns[5];
    icelens_measure_columns(order, files, notes, sizes, flags);
    for (int64_t place = 0; place < count; place++) columns[place] = sizes[place] ? calloc(sizes[place], 1) : 0;
    icelens_write_columns(order, files, notes, columns, count, used);
    for (int64_t place = 0; place < count; place++) {
        if (sizes[place] && sizes[place] != 8 * TOTAL_COUNT + 9 * files + 4 + used[place]) abort();
        free(columns[place]);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < 3) return 0;
    const int32_t *program = PROGRAMS[data[0] % (sizeof PROGRAMS / sizeof *PROGRAMS)];
    int64_t count = data[1], key_capacity = 16 * data[2];
    int64_t *rows = malloc(8 * ROW_WIDTH * count);
    uint8_t *keys = malloc(key_capacity);
    uint8_t *notes = malloc(8 * key_capacity), *strays = malloc(4 * key_capacity);
    int64_t asked_count = data[2] % 4;
    column *columns = calloc(asked_count + 2, sizeof *columns);
    for (int64_t place = 0; place < asked_count; place++) columns[place].id = 2 * place + 1;
    scan_state state = {
        DATA_FOLDERS, FOLDERS, {keys, 0, key_capacity}, {notes, 0, 8 * key_capacity}, {strays, 0, 4 * key_capacity},
        columns, asked_count, asked_count, asked_count + 2, .wants_traits = 1,
    };
    if (icelens_plain_hash(data + 3, size - 3) <= 0) abort();
    if (!icelens_scan(program, &state, data + 3, size - 3, count, rows)) {
        int64_t key_size = state.keys.used;
        int64_t **order = malloc(2 * count * sizeof *order), *out = malloc(8 * (HEADER_WIDTH + 9 * count) + key_size);
        if (icelens_digest(rows, count, keys, order, out) >= 0) {
            int64_t bounds[] = {100, 10000}, totals[8] = {INT64_MAX};
            if (out[EXISTING] + out[ADDED] + out[DELETED] != count) abort();
            int64_t fault = icelens_tally(out + HEADER_WIDTH, out[FILES], bounds, 2, totals);
            if (!fault && totals[2] + totals[4] + totals[6] != out[FILES]) abort();
            int64_t capacity = 3 * out[DATA_FILES] / 2 + 1, *seen = calloc(capacity, 8);
            const int64_t *paths = out + HEADER_WIDTH + 4 * out[FILES];
            if (icelens_add_paths(paths, out[DATA_FILES], seen, capacity) >= capacity) abort();
            free(seen);
            write_columns(order, out[FILES], notes, state.column_count);
        }
        free(order);
        free(out);
    }
    free(columns);
    free(rows);
    free(keys);
    free(notes);
    free(strays);
    return 0;
}
