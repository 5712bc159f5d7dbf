import pytest

from suite.base.codes import checked_code, is_nearby_code, new_code
from suite.base.messages import InputError

CODE = "572-400-000"  # The check digit of 572 is 4, and zeros then change nothing.


@pytest.mark.parametrize(
    "typed", ["572400000", " 572 400  000 ", "57.24–00/000", "٥٧٢-٤٠٠-٠٠٠", "５７２ ४००-۰۰۰"]
)
def test_any_digits_and_separators_will_do(typed):
    assert checked_code(typed) == CODE


@pytest.mark.parametrize("nearby", [True, False])
def test_a_code_says_where_to_meet_and_every_slip_in_it_is_caught(nearby):
    for _ in range(50):
        code = new_code(nearby)
        assert (checked_code(code), is_nearby_code(code)) == (code, nearby)
        digits = code.replace("-", "")
        slips = {digits[:n] + digit + digits[n + 1 :] for n in range(9) for digit in "0123456789"}
        slips |= {digits[:n] + digits[n + 1] + digits[n] + digits[n + 2 :] for n in range(8)}
        for slip in slips - {digits}:
            with pytest.raises(InputError, match="a digit of that code is wrong"):
                checked_code(slip)


def test_codes_on_show_together_have_different_nameplates():
    codes = []
    for _ in range(400):
        codes.append(new_code(True, codes))
    assert len({code[:3] for code in codes}) == 400


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "nine digits"),
        ("572-400-00", "nine digits"),
        ("572-400-0000", "nine digits"),
        ("²²²-²²²-²²²", "nine digits"),
        ("000-000-000", "digit of that code is wrong"),
        ("7-crossover-clockwork", "another version"),
        ("7 Purple SAUSAGES", "another version"),
    ],
)
def test_what_is_no_code_is_refused_with_its_cause(typed, cause):
    with pytest.raises(InputError, match=cause):
        checked_code(typed)
