import json
from contextlib import suppress

import pytest
from django.core.management import call_command

from tests.support.passed_on import (
    READABLE,
    RECEIPT,
    TEXT,
    UNREADABLE,
    against_the_computer,
    folded,
)
from verifier.receipts.mending import mended
from verifier.receipts.reading import Unreadable, read
from verifier.receipts.verify import verify, verify_undamaged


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
        verify_undamaged(read(contents))


@pytest.mark.parametrize("indent", [None, 1])
def test_our_own_receipt_gets_the_same_checks_wrapped_at_any_width(indent):
    receipt = against_the_computer(players=["Zoë 😀", "Computer (Expert)"])
    plain = [(c.status, c.field) for c in verify(receipt).checks]
    for width in range(20, 101, 5):
        report = verify(read(folded(json.dumps(receipt, indent=indent), width).encode()))
        assert [(c.status, c.field) for c in report.checks] == plain, width


def test_no_lost_line_makes_an_honest_receipt_fail():
    lines = TEXT.splitlines()
    for lost in range(len(lines)):
        text = "\n".join(lines[:lost] + lines[lost + 1 :])
        with suppress(Unreadable):
            assert verify_undamaged(read(text.encode())).verdict == "verified", lines[lost]


def test_a_false_deal_still_fails_when_it_is_wrapped_and_retyped():
    false = folded(TEXT.replace('"starter": "TH"', '"starter": "10s"'))
    assert verify_undamaged(read(false.encode())).failures[0].field == "starter"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_name_keeps_its_spaces_and_accents(encoding):
    text = json.dumps(RECEIPT | {"players": ["Zoë Müller", "Jo"]}, ensure_ascii=False)
    assert read(text.encode(encoding))["players"] == ["Zoë Müller", "Jo"]


def test_a_card_of_thousands_of_accents_is_not_normalised():
    card = "a" + "\u0301" * 2000 + "\u0316" * 2000
    assert mended({"starter": card}) == {"starter": card}


def test_the_command_names_a_guessed_encoding_and_takes_another(tmp_path, capsys):
    (path := tmp_path / "receipt.json").write_bytes(
        TEXT.replace("North", "Łukasz").encode("cp1250")
    )
    call_command("verify", str(path))
    assert "read as cp1252" in capsys.readouterr().err
    call_command("verify", str(path), "--encoding", "cp1250")
    assert "Łukasz" in capsys.readouterr().out
