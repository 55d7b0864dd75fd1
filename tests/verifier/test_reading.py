import pytest

from tests.passed_on import READABLE, RECEIPT, UNREADABLE
from verifier.receipts.reading import Unreadable, read
from verifier.receipts.verify import verify


@pytest.mark.parametrize("form", READABLE)
def test_a_receipt_gets_the_same_verdict_however_it_was_passed_on(form):
    report, plain = verify(read(READABLE[form])), verify(RECEIPT)
    assert report.verdict == "verified"
    assert [(c.status, c.field) for c in report.checks] == [
        (c.status, c.field) for c in plain.checks
    ]


@pytest.mark.parametrize("form", UNREADABLE)
def test_what_is_not_a_whole_receipt_says_so(form):
    contents, cause = UNREADABLE[form]
    with pytest.raises(Unreadable, match=cause):
        read(contents)
