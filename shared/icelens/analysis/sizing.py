"""The size tests that Spark's two file rewrites share."""

SPARK_MIN_INPUT_FILES = 5
SPARK_MAX_GROUP_BYTES = 100 << 30


class SizeRule:
    def __init__(self, target: int, min_input_files: int = SPARK_MIN_INPUT_FILES) -> None:
        self.target = target
        self.min_input_files = min_input_files
        self.min_size = int(target * 0.75)
        self.max_size = int(target * 1.8)

    def is_candidate(self, size: int) -> bool:
        return not self.min_size <= size <= self.max_size

    def rewrites(self, file_count: int, size: int) -> bool:
        """Whether a group of candidates is worth Spark's while."""
        return size > self.max_size or (file_count > 1 and (file_count >= self.min_input_files or size > self.target))

    def output_file_count(self, size: int) -> int:
        whole_files, remainder = divmod(size, self.target)
        if not whole_files:
            return 1
        spreads_remainder = remainder <= self.min_size and size // whole_files < 1.1 * self.target
        return whole_files if spreads_remainder or not remainder else whole_files + 1
