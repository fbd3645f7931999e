/* Collects the statistics of the wanted columns from a manifest's entries.
 *
 * During the scan, each entry adds a `note` for each wanted column to a buffer. Once the files are sorted, the notes
 * are written out column by column, in the form that statistics/bounds.py reads.
 */
#include "scanner.h"

/* What one file's statistics say about one column. See ColumnFlag in scanner.py. */
enum flag {
    HAS_LOWER = 1, HAS_UPPER = 2, NO_NULLS = 4, ALL_NULL = 8, NO_NANS = 16, ALL_NAN = 32, NAMED = 64,
    BESIDE_OTHER_COLUMNS = 128
};
/* The totals at the start of a packed column: two sums, each followed by the count of files that added to it. */
enum total { SIZE_BYTES, SIZED_FILES, NULL_COUNT, COUNTED_FILES, TOTAL_COUNT };

/* One file's statistics for the column at index `place` of the wanted ones. Its two bounds follow it in the buffer. */
typedef struct { int64_t size_bytes, null_count; int32_t place, flags, bound_sizes[2]; } note;

/* The wanted column with this field id, or null. Writers mostly keep the ids in order, so the caller passes the index
 * after the last hit as `likely`, which is tried first. */
static inline column *find_column(const scan_state *state, int64_t id, int64_t likely) {
    column *columns = state->columns;
    int64_t low = 0, high = state->asked_count;
    if (likely < high && columns[likely].id == id) return columns + likely;
    while (low < high) {
        int64_t middle = (low + high) / 2;
        if (columns[middle].id == id) return columns + middle;
        if (columns[middle].id < id) low = middle + 1; else high = middle;
    }
    for (int64_t place = state->asked_count; place < state->column_count; place++)
        if (columns[place].id == id) return columns + place;
    return 0;
}

/* Flag the columns that an equality delete names, and add them to the wanted ones while there is room. */
static int read_equality_ids(scan_state *state, input in) {
    int64_t count, id;
    do {
        TRY(read_count(&in, &count));
        for (int64_t i = 0; i < count; i++) {
            TRY(read_long(&in, &id));
            column *named = find_column(state, id, 0);
            if (!named && state->column_count == state->column_capacity) continue;
            if (!named) named = state->columns + state->column_count++;
            named->id = id;
            named->key_flags = NAMED;
        }
    } while (count);
    return 0;
}

/* Mark an equality delete's key columns if it has value counts for other columns too, or has none at all. */
static int mark_other_columns(scan_state *state, const uint8_t *end) {
    input in = {state->statistics[VALUE_COUNTS], end};
    int64_t count, id, figure, key_count = 0, other_count = 0;
    if (in.at) do {
        TRY(read_count(&in, &count));
        for (int64_t i = 0; i < count; i++) {
            TRY(read_long(&in, &id));
            TRY(read_long(&in, &figure));
            column *found = find_column(state, id, 0);
            if (found && found->key_flags) key_count++; else other_count++;
        }
    } while (count);
    if (key_count && !other_count) return 0;
    for (int64_t place = 0; place < state->column_count; place++)
        if (state->columns[place].key_flags) state->columns[place].key_flags |= BESIDE_OTHER_COLUMNS;
    return 0;
}

/* Read a map from column id to a count or a bound, as far as the last wanted column. */
static int read_statistic(scan_state *state, enum statistic statistic, input in) {
    int64_t count, id, missing = state->column_count, likely = 0;
    do {
        TRY(read_count(&in, &count));
        for (int64_t i = 0; i < count && missing; i++) {
            const uint8_t *bound = 0;
            int64_t figure = -1;
            TRY(read_long(&in, &id));
            TRY(statistic < LOWER_BOUNDS ? read_long(&in, &figure) : read_span(&in, &bound, &figure));
            column *found = find_column(state, id, likely);
            if (!found) continue;
            missing -= found->figures[statistic] < 0;
            found->figures[statistic] = figure;
            if (bound) found->bounds[statistic - LOWER_BOUNDS] = bound;
            likely = found - state->columns + 1;
        }
    } while (count && missing);
    return 0;
}

/* The `flag` bits that follow from the current entry's statistics for a column. */
static int32_t flags_of(const column *of) {
    const int64_t *figures = of->figures;
    int32_t flags = (int32_t)of->key_flags;
    if (figures[LOWER_BOUNDS] >= 0) flags |= HAS_LOWER;
    if (figures[UPPER_BOUNDS] >= 0) flags |= HAS_UPPER;
    if (!figures[NULL_COUNTS]) flags |= NO_NULLS;
    if (!figures[NAN_COUNTS]) flags |= NO_NANS;
    if (figures[NULL_COUNTS] >= 0 && figures[NULL_COUNTS] == figures[VALUE_COUNTS]) flags |= ALL_NULL;
    if (figures[NAN_COUNTS] >= 0 && figures[NAN_COUNTS] == figures[VALUE_COUNTS]) flags |= ALL_NAN;
    return flags;
}

/* Append a column's note and its bounds, unless the entry says nothing about the column. */
static int put_note(buffer *notes, const column *of, int64_t place) {
    note head = {of->figures[COLUMN_SIZES], of->figures[NULL_COUNTS], (int32_t)place, flags_of(of), {0, 0}};
    if (!head.flags && head.size_bytes < 0 && head.null_count < 0) return 0;
    for (int side = 0; side < 2; side++)
        if (of->figures[LOWER_BOUNDS + side] > 0) head.bound_sizes[side] = (int32_t)of->figures[LOWER_BOUNDS + side];
    if ((int64_t)sizeof head + head.bound_sizes[0] + head.bound_sizes[1] > notes->capacity - notes->used)
        return NOTES_FULL;
    memcpy(notes->bytes + notes->used, &head, sizeof head);
    notes->used += (int64_t)sizeof head;
    for (int side = 0; side < 2; side++) {
        if (head.bound_sizes[side]) memcpy(notes->bytes + notes->used, of->bounds[side], (size_t)head.bound_sizes[side]);
        notes->used += head.bound_sizes[side];
    }
    return 0;
}

/* Add a note for each wanted column of a live entry. This goes back over the entry after it has been scanned, as an
 * equality delete names its columns only after their statistics. */
int icelens_note_statistics(scan_state *state, const int64_t *row, const uint8_t *end) {
    if (row[STATUS] == STATUS_DELETED) return 0;
    for (int64_t place = 0; place < state->column_count; place++) state->columns[place].key_flags = 0;
    if (row[CONTENT] == EQUALITY_DELETES && state->statistics[EQUALITY_IDS]) {
        TRY(read_equality_ids(state, (input){state->statistics[EQUALITY_IDS], end}));
        TRY(mark_other_columns(state, end));
    }
    for (int64_t place = 0; place < state->column_count; place++)
        memset(state->columns[place].figures, -1, sizeof state->columns->figures);
    for (enum statistic each = 0; each < EQUALITY_IDS; each++)
        if (state->statistics[each]) TRY(read_statistic(state, each, (input){state->statistics[each], end}));
    for (int64_t place = 0; place < state->column_count; place++)
        TRY(put_note(&state->notes, state->columns + place, place));
    return 0;
}

/* Add the keys of a map from column id to a count to a set of ids. */
static int add_ids(uint64_t *ids, input in) {
    int64_t count, id, figure;
    do {
        TRY(read_count(&in, &count));
        for (int64_t i = 0; i < count; i++) {
            TRY(read_long(&in, &id));
            TRY(read_long(&in, &figure));
            if (id >= 0 && id < 64 * ID_WORDS) ids[id / 64] |= (uint64_t)1 << id % 64;
        }
    } while (count);
    return 0;
}

/* Note the format of a live data file, and for which columns it has neither a value count nor a size. */
int icelens_note_traits(scan_state *state, const int64_t *row, const uint8_t *end) {
    uint64_t counted_ids[ID_WORDS] = {0};
    if (row[STATUS] == STATUS_DELETED || row[CONTENT] > DATA) return 0;
    if (row[FILE_FORMAT] != ABSENT) state->file_formats |= 1 << row[FILE_FORMAT];
    /* A file whose writer keeps no counts says nothing of its columns, and nor does one with no rows. */
    if (!state->statistics[VALUE_COUNTS] || !row[RECORDS]) return 0;
    TRY(add_ids(counted_ids, (input){state->statistics[VALUE_COUNTS], end}));
    if (state->statistics[COLUMN_SIZES]) TRY(add_ids(counted_ids, (input){state->statistics[COLUMN_SIZES], end}));
    for (int word = 0; word < ID_WORDS; word++) state->uncounted_ids[word] |= ~counted_ids[word];
    return 0;
}

/* For each wanted column, work out the bytes that it takes when packed, and the union of all its files' flags. */
void icelens_measure_columns(int64_t *const *order, int64_t files, const uint8_t *notes, int64_t *sizes, int64_t *flags) {
    note head;
    for (int64_t i = 0; i < files; i++)
        for (int64_t at = order[i][NOTES_START]; at < order[i][NOTES_END];) {
            memcpy(&head, notes + at, sizeof head);
            if (!sizes[head.place]) sizes[head.place] = 8 * TOTAL_COUNT + 9 * files + 4;
            sizes[head.place] += head.bound_sizes[0] + head.bound_sizes[1];
            flags[head.place] |= head.flags;
            at += (int64_t)sizeof head + head.bound_sizes[0] + head.bound_sizes[1];
        }
}

/* Add one file's figure to a sum, which stops at INT64_MAX, and count the file. A negative figure is a missing one. */
static void add_to_total(uint8_t *totals, enum total total, int64_t figure) {
    int64_t sums[2];
    if (figure < 0) return;
    memcpy(sums, totals + 8 * total, sizeof sums);
    if (__builtin_add_overflow(sums[0], figure, &sums[0])) sums[0] = INT64_MAX;
    sums[1]++;
    memcpy(totals + 8 * total, sums, sizeof sums);
}

/* Turn the sizes of a column's bounds into their ends. A zero goes before them. */
static void accumulate(uint8_t *sizes, int64_t count) {
    for (int32_t end = 0, size; count--; sizes += 4) {
        memcpy(&size, sizes, 4);
        end += size;
        memcpy(sizes, &end, 4);
    }
}

/* Pack the notes into `columns`. Each is zeroed and of its measured size, or is null. `used` has a zero for each. */
void icelens_write_columns(int64_t *const *order, int64_t files, const uint8_t *notes, uint8_t *const *columns,
                           int64_t column_count, int64_t *used) {
    int64_t flags_at = 8 * TOTAL_COUNT, sizes_at = flags_at + files + 4, bounds_at = sizes_at + 8 * files;
    note head;
    for (int64_t i = 0; i < files; i++)
        for (int64_t at = order[i][NOTES_START]; at < order[i][NOTES_END];) {
            memcpy(&head, notes + at, sizeof head);
            uint8_t *out = columns[head.place];
            int64_t size = head.bound_sizes[0] + head.bound_sizes[1];
            add_to_total(out, SIZE_BYTES, head.size_bytes);
            add_to_total(out, NULL_COUNT, head.null_count);
            out[flags_at + i] = (uint8_t)head.flags;
            memcpy(out + sizes_at + 8 * i, head.bound_sizes, 8);
            memcpy(out + bounds_at + used[head.place], notes + at + sizeof head, (size_t)size);
            used[head.place] += size;
            at += (int64_t)sizeof head + size;
        }
    for (int64_t place = 0; place < column_count; place++)
        if (columns[place]) accumulate(columns[place] + sizes_at, 2 * files);
}
