from icelens.store.write.cycles import claim_jobs


def test_a_claim_reads_few_rows_before_postgres_has_analysed_the_cycle(fleet):
    fleet.sql("ALTER TABLE pending_jobs SET (autovacuum_enabled = false)")
    fleet.sql("INSERT INTO pending_jobs SELECT 1, generate_series(1, 20000)")
    fleet.sql("ANALYZE pending_jobs; DELETE FROM pending_jobs")
    fleet.sql("INSERT INTO pending_jobs SELECT 2, generate_series(1, 20000)")
    rows_read = (
        "SELECT seq_tup_read + idx_tup_fetch AS count FROM pg_stat_xact_user_tables WHERE relname = 'pending_jobs'"
    )
    with fleet.database.transaction() as tx:
        before = tx.execute(rows_read).fetchone()["count"]
        assert claim_jobs(tx, 2, [777]) == [777]
        assert tx.execute(rows_read).fetchone()["count"] - before < 10
