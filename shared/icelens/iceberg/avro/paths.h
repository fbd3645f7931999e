/* Hashes file paths, and tests whether they lie in a table's folders. */
#pragma once

#include "scanner.h"

/* A positive 63-bit hash of some bytes. Paths are only ever compared, so the hash can stand for them. */
static inline int64_t hash_path(const uint8_t *bytes, int64_t size) {
    uint64_t hash = (uint64_t)size;
    for (; size > 0; bytes += 8, size -= 8) {
        uint64_t word = 0;
        if (size >= 8) memcpy(&word, bytes, 8); else memcpy(&word, bytes, (size_t)size);
        __uint128_t product = (__uint128_t)(hash ^ word ^ 0xa0761d6478bd642fu) * 0x9e3779b97f4a7c15u;
        hash = (uint64_t)product ^ (uint64_t)(product >> 64);
    }
    return (int64_t)(hash >> 1) ? (int64_t)(hash >> 1) : 1;
}

/* The offset at which a path starts, past any "scheme:" and "//authority". */
static inline int64_t plain_start(const uint8_t *path, int64_t size) {
    int64_t at = 0;
    while (at < size && path[at] != ':' && path[at] != '/') at++;
    if (at == size || path[at] == '/') return 0;
    if (size - ++at < 2 || path[at] != '/' || path[at + 1] != '/') return at;
    for (at += 2; at < size && path[at] != '/'; at++) {}
    return at;
}

/* The hash of a path without its scheme, so that s3://b/k equals s3a://b/k, and file:///a equals /a. */
static inline int64_t hash_file(const uint8_t *path, int64_t size) {
    int64_t at = 0;
    while (at < size && path[at] != ':' && path[at] != '/') at++;
    if (at == size || path[at] == '/') return hash_path(path, size);
    at += size - at > 2 && path[at + 1] == '/' && path[at + 2] == '/' ? 3 : 1;
    return hash_path(path + at, size - at);
}

/* The hash of a path as orphan removal compares it: with no scheme, authority or doubled slash.
 * `*spelling` gets the hash of what that leaves out, which nearly all of a table's files share. */
static inline int64_t hash_plain_path(const uint8_t *path, int64_t size, int64_t *spelling) {
    uint8_t folded[4096];
    int64_t start = plain_start(path, size), length = 0;
    int is_doubled = 0;
    for (int64_t at = start + 1; at < size; at++) is_doubled |= (path[at] == '/') & (path[at - 1] == '/');
    if (!is_doubled || size - start > (int64_t)sizeof folded) {
        *spelling = hash_path(path, start);
        return hash_path(path + start, size - start);
    }
    for (int64_t at = start; at < size; at++)
        if (!length || path[at] != '/' || folded[length - 1] != '/') folded[length++] = path[at];
    *spelling = hash_path(path, size);
    return hash_path(folded, length);
}

/* Whether a path starts with none of the prefixes in `folders`. That holds each prefix as a 32-bit length and its
 * bytes, and ends with a length of 0. */
static inline int is_outside(const uint8_t *folders, const uint8_t *path, int64_t size) {
    for (int32_t length;; folders += 4 + length) {
        memcpy(&length, folders, 4);
        if (!length) return 1;
        if (length <= size && !memcmp(folders + 4, path, (size_t)length)) return 0;
    }
}
