"""The monthly cost in docs/deploying.md, from us-east-1's list prices. It is a model, and no bill."""

CYCLES = 2920
CHANGED_SHARE = 0.05
TABLES_A_DATABASE = 50
AUDITS = 30.4 / 7
LOCATION_CHECKS = 30.4 * 24 / 18  # at most: an idle table with neither issues nor work has none
FILE_CHECKS = 30.4  # of a table's metadata file and manifest list, each in a job of its own
GB_SECOND = 0.0000133334
INVOCATION = 0.2e-6
SQS_REQUEST = 0.4e-6
GET = 0.4e-6
LIST = 5e-6
GLUE_REQUEST = 1e-6
TARGETS = {10_000: 75, 100_000: 200}


def monthly(table_count):
    changed = CYCLES * CHANGED_SHARE * table_count
    bulk = CYCLES * -(-table_count // 500)
    storage = min(changed + AUDITS * table_count, CYCLES * 1000)
    checked = FILE_CHECKS * (1 - CHANGED_SHARE) * table_count
    messages = changed + checked + bulk + storage
    gb_seconds = 0.13 * (changed + checked) + 0.1 * bulk + 0.26 * storage + CYCLES * (1 + 0.0003 * table_count)
    glue_requests = CYCLES * -(-table_count // TABLES_A_DATABASE) + storage
    return {
        "Four interface endpoints, one zone": 29.2 + 0.01 * CYCLES * table_count * 4e-6,
        "RDS": 13.98 if table_count <= 10_000 else 53.2,
        "Secrets, metrics, alarms, dashboard and logs": 6.05,
        "SQS": 0.52 + 2.1 * SQS_REQUEST * messages,
        "Lambda": INVOCATION * messages + GB_SECOND * gb_seconds,
        "S3 and Glue requests": 3 * GET * (changed + storage)
        + 2 * GET * checked
        + 2 * LIST * (AUDITS + LOCATION_CHECKS) * table_count
        + GLUE_REQUEST * glue_requests,
    }


def run(scale, postgres_url):
    for table_count, target in TARGETS.items():
        total = sum(monthly(table_count).values())
        yield f"The modelled cost of {table_count:,} tables", f"${total:.0f} a month", f"${target}", total <= target


if __name__ == "__main__":
    columns = [monthly(table_count) for table_count in (100, 1000, *TARGETS)]
    for line in columns[0]:
        print(f"| {line} |", " | ".join(f"{column[line]:.2f}" for column in columns), "|")
    print("| **Total** |", " | ".join(f"**{sum(column.values()):.0f}**" for column in columns), "|")
