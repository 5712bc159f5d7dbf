"""Each of a workbook's built-in formats, and each section of a format of its own."""

from datetime import datetime

import pytest

from suite.decks.reading.number_formats import BUILT_IN, shown


def test_each_built_in_format_shows_what_a_spreadsheet_shows():
    moment = datetime(2024, 3, 5, 14, 7, 9)
    examples = {
        1: (1234.56, "1235"),
        2: (1234.5, "1234.50"),
        3: (1234.56, "1,235"),
        4: (1234.5, "1,234.50"),
        9: (0.256, "26%"),
        10: (0.256, "25.60%"),
        11: (1234.0, "1.23E+03"),
        12: (1.31, "1 1/3"),
        13: (1.3125, "1 5/16"),
        15: (moment, "5-Mar-24"),
        16: (moment, "5-Mar"),
        17: (moment, "Mar-24"),
        18: (moment, "2:07 PM"),
        19: (moment, "2:07:09 PM"),
        20: (moment, "14:07"),
        21: (moment, "14:07:09"),
        37: (-1234, "(1,234)"),
        38: (-1234, "(1,234)"),
        39: (-1234, "(1,234.00)"),
        40: (-1234, "(1,234.00)"),
        45: (moment, "07:09"),
        46: (datetime(1900, 1, 1, 2, 7, 9), "26:07:09"),
    }
    assert {key: shown(examples[key][0], code) for key, code in BUILT_IN.items()} == {
        key: text for key, (_, text) in examples.items()
    }


@pytest.mark.parametrize(
    ("code", "texts"),
    [
        ("0.0", ["-1.0", "-0.5", "0.0", "0.5", "1.0"]),
        ("+0.0;(0.0)", ["(1.0)", "(0.5)", "+0.0", "+0.5", "+1.0"]),
        ('+0.0;(0.0);"nil"', ["(1.0)", "(0.5)", "nil", "+0.5", "+1.0"]),
        ('+0.0;(0.0);"nil";@', ["(1.0)", "(0.5)", "nil", "+0.5", "+1.0"]),
    ],
)
def test_a_numbers_sign_chooses_the_section_of_its_format(code, texts):
    assert [shown(value, code) for value in (-1, -0.5, 0, 0.5, 1)] == texts
