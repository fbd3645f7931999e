/* Sorts and sums a manifest's scanned rows into a digest: the compact list of its live files that digest.py reads. */
#include "scanner.h"

/* The words at the start of a digest. */
enum header {
    FILES, GROUPS, DATA_FILES, DATA_RECORDS, UNCOUNTED_FILES, OUTSIDE_ENTRIES, EXISTING, ADDED, DELETED, HEADER_WIDTH
};

/* Order two rows by kind and then by partition key. Rows that compare as equal are in one group. */
static int compare_groups(const int64_t *a, const int64_t *b, const uint8_t *keys) {
    int64_t size = a[KEY_END] - a[KEY_START], other_size = b[KEY_END] - b[KEY_START];
    if (a[CONTENT] != b[CONTENT]) return a[CONTENT] < b[CONTENT] ? -1 : 1;
    if (size != other_size) return size < other_size ? -1 : 1;
    return memcmp(keys + a[KEY_START], keys + b[KEY_START], (size_t)size);
}

/* Merge sort by kind, partition and size. qsort would allocate. */
static void sort_rows(int64_t **order, int64_t **spare, int64_t count, const uint8_t *keys) {
    int64_t half = count / 2, left = 0, right = half;
    if (count < 2) return;
    sort_rows(order, spare, half, keys);
    sort_rows(order + half, spare, count - half, keys);
    memcpy(spare, order, (size_t)half * sizeof *order);
    for (int64_t **out = order; left < half; out++) {
        int sign = right == count ? -1 : compare_groups(spare[left], order[right], keys);
        *out = sign < 0 || (!sign && spare[left][SIZE] <= order[right][SIZE]) ? spare[left++] : order[right++];
    }
}

/* Check and normalise a live entry's row. CONTENT becomes its `kind`. A position delete's PATH becomes that of its data
 * file, or 0 if it covers many. A deletion vector's SIZE becomes its own, not that of its Puffin file. */
static int normalise_entry(int64_t *row) {
    if (row[CONTENT] == ABSENT) row[CONTENT] = DATA;
    if (row[CONTENT] < DATA || row[CONTENT] > EQUALITY_DELETES) return BAD_CONTENT;
    if (row[CONTENT] == POSITION_DELETES) {
        int has_one_path = row[LOWER_PATH] != ABSENT && row[LOWER_PATH] == row[UPPER_PATH];
        row[PATH] = row[REFERENCED_PATH] != ABSENT ? row[REFERENCED_PATH] : has_one_path ? row[LOWER_PATH] : 0;
        if (row[FILE_FORMAT] == PUFFIN) {
            row[CONTENT] = DELETION_VECTOR;
            if (row[VECTOR_SIZE] != ABSENT) row[SIZE] = row[VECTOR_SIZE];
        }
    }
    return row[SIZE] < 0 ? BAD_SIZE : 0;
}

/* Write the digest (see digest.py) of scanned entries. `order` holds 2 * count pointers; `out` holds
 * HEADER_WIDTH + 9 * count words and all the keys. Returns the digest's size in bytes, or a fault. */
int64_t icelens_digest(int64_t *rows, int64_t count, const uint8_t *keys, int64_t **order, int64_t *out) {
    static const enum slot columns[] = {SIZE, RECORDS, SEQUENCE, FILE_SEQUENCE, PATH};
    int64_t files = 0, key_size = 0;
    memset(out, 0, HEADER_WIDTH * sizeof *out);
    for (int64_t *row = rows; row < rows + count * ROW_WIDTH; row += ROW_WIDTH) {
        if (row[STATUS] < 0 || row[STATUS] > 2) return BAD_STATUS;
        out[EXISTING + row[STATUS]]++;
        out[OUTSIDE_ENTRIES] += row[IS_OUTSIDE] == 1;
        if (EXISTING + row[STATUS] == DELETED) continue;
        TRY(normalise_entry(row));
        /* Only an added entry inherits a file sequence number. For an existing one that has none, its data sequence
         * number is the nearest that is known. */
        if (!row[STATUS] && row[FILE_SEQUENCE] == ABSENT) row[FILE_SEQUENCE] = row[SEQUENCE];
        if (row[RECORDS] < 0) row[RECORDS] = 0, out[UNCOUNTED_FILES]++;
        if (row[CONTENT] == DATA) {
            out[DATA_FILES]++;
            if (__builtin_add_overflow(out[DATA_RECORDS], row[RECORDS], &out[DATA_RECORDS])) return BAD_SIZE;
        }
        order[files++] = row;
    }
    sort_rows(order, order + count, files, keys);
    out[FILES] = files;
    for (int64_t i = 0; i < files; i++) {
        for (int column = 0; column < 5; column++) out[HEADER_WIDTH + column * files + i] = order[i][columns[column]];
        out[GROUPS] += !i || compare_groups(order[i - 1], order[i], keys);
    }
    int64_t *group = out + HEADER_WIDTH + 5 * files;
    uint8_t *group_keys = (uint8_t *)(group + 4 * out[GROUPS]);
    for (int64_t i = 0, bytes = 0; i < files; i++) {
        const int64_t *row = order[i];
        if (__builtin_add_overflow(bytes, row[SIZE], &bytes)) return BAD_SIZE;
        if (i + 1 < files && !compare_groups(row, order[i + 1], keys)) continue;
        memcpy(group_keys + key_size, keys + row[KEY_START], (size_t)(row[KEY_END] - row[KEY_START]));
        key_size += row[KEY_END] - row[KEY_START];
        *group++ = row[CONTENT], *group++ = i + 1, *group++ = bytes, *group++ = key_size;
        bytes = 0;
    }
    return group_keys + key_size - (uint8_t *)out;
}

/* Add file sizes to the histogram in `totals`: the least, the greatest, then a count and a byte sum for each bin. */
int64_t icelens_tally(const int64_t *sizes, int64_t count, const int64_t *bounds, int64_t bound_count, int64_t *totals) {
    for (int64_t i = 0; i < count; i++) {
        int64_t size = sizes[i], *bin = totals + 2;
        for (int64_t bound = 0; bound < bound_count; bound++) bin += 2 * (size >= bounds[bound]);
        if (size < totals[0]) totals[0] = size;
        if (size > totals[1]) totals[1] = size;
        bin[0]++;
        if (__builtin_add_overflow(bin[1], size, &bin[1])) return BAD_SIZE;
    }
    return 0;
}

/* Add path hashes, which are never 0, to an open-addressed set with room to spare. Returns how many it held already. */
int64_t icelens_add_paths(const int64_t *paths, int64_t count, int64_t *set, int64_t capacity) {
    int64_t repeats = 0;
    for (int64_t i = 0; i < count; i++) {
        uint64_t at = (uint64_t)paths[i] % (uint64_t)capacity;
        while (set[at] && set[at] != paths[i]) at = at + 1 == (uint64_t)capacity ? 0 : at + 1;
        repeats += set[at] != 0;
        set[at] = paths[i];
    }
    return repeats;
}
