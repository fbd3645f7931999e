"""What must hold of the API, the store and the commands, whatever the simulation has done."""

import time
from datetime import datetime

from tests.support.agreement import assert_one_answer, assert_the_commands_agree, assert_the_routes_say
from tests.support.commands import without_the_store
from tests.support.simulation import STEADY, WASTEFUL


class Checks:
    def __init__(self, simulation):
        self.simulation = simulation
        self.get = simulation.get
        self.newest_seen = dict.fromkeys(simulation.tables, 0)
        self.compared_count = 0
        self.commands_checked_at = None

    def true_count(self, key, moment):
        return [
            count for since, count in self.simulation.truth[key] if since <= datetime.fromisoformat(moment).timestamp()
        ][-1]

    def check_api(self):
        rows = self.get("/tables", [200])["tables"]
        keys = [(row["database"], row["table_name"]) for row in rows]
        self.simulation.listed_once |= set(STEADY) <= set(keys)
        assert len(keys) == len(set(keys)) and (set(STEADY) <= set(keys) or not self.simulation.listed_once)
        for key, row in zip(keys, rows, strict=True):
            moment = row["collected_at"] and datetime.fromisoformat(row["collected_at"]).timestamp()
            if moment and moment > time.time() + 300:
                assert row["stale"], "a result from the future shows as fresh"
                self.newest_seen[key] = 0
            elif moment:
                assert moment >= self.newest_seen[key], "an older result replaced a newer one"
                assert row["data_file_count"] == self.true_count(key, row["collected_at"])
                self.newest_seen[key] = moment

    def check_agreement(self):
        """Once a cycle has closed, the stored health is the live one, and the queue has the recommendations."""
        cycles = self.get("/cycles?limit=1500", [200])["cycles"]
        if not cycles or not all(cycle["complete"] for cycle in cycles):
            return
        started_at = datetime.fromisoformat(cycles[0]["started_at"]).timestamp()
        if not self.simulation.disturbed_at < started_at <= time.time():
            return
        faults = (self.simulation.aws.fault_rate, self.simulation.aws.catalog_down)
        self.simulation.aws.fault_rate = 0
        self.simulation.aws.catalog_down = False
        self.simulation.is_comparing = True
        sound = []
        for row in self.get("/tables", [200])["tables"]:
            key = (row["database"], row["table_name"])
            collected_at = datetime.fromisoformat(row["collected_at"]).timestamp() if row["collected_at"] else 0
            is_current = self.simulation.truth[key][-1][0] < started_at <= collected_at <= time.time()
            is_unnoticed_loss = key == WASTEFUL and self.simulation.lost_objects  # until an audit has run to its end
            if row["last_error"] or (is_current and key in self.simulation.aws.tables and not is_unnoticed_loss):
                assert_one_answer(lambda url: self.get(url, [200]), *key)
                self.compared_count += 1
                if not row["last_error"]:
                    sound.append(key)
        if sound and started_at != self.commands_checked_at:  # they take too long for every table and every step
            self.commands_checked_at = started_at
            takes_the_wasteful = WASTEFUL in sound and len(cycles) % 3
            self.check_the_commands(*(WASTEFUL if takes_the_wasteful else sound[len(cycles) % len(sound)]))
        self.simulation.is_comparing = False
        self.simulation.aws.fault_rate, self.simulation.aws.catalog_down = faults

    def check_the_commands(self, database, name):
        """Returns whether the routes could be compared in full."""
        found = assert_the_commands_agree(f"{database}.{name}")
        with without_the_store():
            alone = assert_the_commands_agree(f"{database}.{name}")
        audit = found["storage"]["audit"]
        remembers_more = self.simulation.has_lost_a_neighbour or (audit and audit["missing"]["file_count"])
        # With no store, a clone is looked for only where an expiry would delete a data file.
        if not remembers_more and (alone["recommendation"]["gain"]["bytes_freed"] or (database, name) != WASTEFUL):
            assert work_due(alone) == work_due(found)
        return assert_the_routes_say(found, lambda url: self.get(url, [200]), database, name)

    def check_the_end(self, db):
        cycles = self.get("/cycles?limit=1500", [200])["cycles"]
        assert (
            all(cycle["complete"] for cycle in cycles)
            and len(cycles) <= len(self.simulation.events) + self.simulation.jump_count
        )
        for cycle in cycles:
            collected = db.execute(
                """SELECT database, table_name FROM (TABLE history UNION ALL TABLE newest_history) results
                   JOIN tables ON id = table_id WHERE %s BETWEEN cycle_id AND coalesce(last_cycle_id, cycle_id)""",
                [cycle["id"]],
            ).fetchall()
            failures = self.get(f"/cycles/{cycle['id']}/failures", [200])["failures"]
            failed = [(failure["database"], failure["table_name"]) for failure in failures if failure["table_name"]]
            assert len(collected) == cycle["collected_count"]
            assert len(failed) == cycle["failed_count"]
            assert len(set(collected + failed)) == len(collected + failed) == cycle["discovered_count"]
            assert cycle["listing_failure_count"] or set(STEADY) <= set(collected + failed)
            assert not [failure for failure in failures if "unexpected" in failure["error"]]
        for key in STEADY:
            for row in self.get(f"/tables/{'/'.join(key)}/health/history?limit=1500", [200])["history"]:
                assert row["data_file_count"] == self.true_count(key, row["assessed_at"])
        served = {
            (row["database"], row["table_name"]): (row["data_file_count"], row["last_error"])
            for row in self.get("/tables", [200])["tables"]
        }
        assert served == {key: (len(table.live_files()), None) for key, table in self.simulation.aws.tables.items()}


def work_due(found):
    """Without the dry run for orphans, which an audit in the store can bring."""
    return [each for each in found["recommendation"]["statements"] if each["action"] != "remove_orphan_files"]
