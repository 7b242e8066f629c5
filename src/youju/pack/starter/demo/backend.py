"""What each tool does to the sample data. Like a real backend, it checks the tenant and its own rules again."""

from youju.packs.sample_call import SampleCall


def waive_fine(call: SampleCall) -> None:
    loan = call.row(
        "SELECT fine FROM loans l JOIN readers r ON r.id = l.reader_id"
        " WHERE l.id = :loan_id AND r.library_id = :tenant AND fine > 0",
        "这本书没有罚款",
    )
    call.kept = loan["fine"]
    call.rows("UPDATE loans SET fine = 0 WHERE id = :loan_id")


def restore_fine(call: SampleCall) -> None:
    call.rows("UPDATE loans SET fine = fine + :fine WHERE id = :loan_id", fine=call.take_back("waive_fine"))
