"""Guessing how a word list was encoded. Players see the guess and can put it right."""

from suite.base import textfile

CODE_PAGES = (
    *("cp1252", "cp1250", "cp1254", "cp1257", "cp1251", "cp1253", "cp1255", "cp1256"),
    *("cp1258", "cp874", "cp932", "gbk", "cp949", "cp950"),
)

# A short list has too few accents for a statistical detector to tell the Latin pages apart, but
# the right page gives letters that one language uses.
_ALPHABETS = {
    "cp1252": ("àâæçéèêëîïôœùûüÿ", "äöüßé", "áéíñóúü", "áâãàçéêíóôõú", "àèéìòù", "åäöæøé"),
    "cp1254": ("çğıİöşüâîû",),
    "cp1250": ("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "áéíóöőúüű", "ăâîşţ", "čćđšž"),
    "cp1257": ("ąčęėįšųūž", "āčēģīķļņšūž", "äöõüšž"),
}
_PUNCTUATION = "\xa0–—…“”„‘’«»¿¡€£°½²×÷"  # noqa: RUF001
_SAMPLE = 1 << 14


def guess_encoding(data: bytes) -> str:
    if encoding := textfile.wide_encoding(data):
        return encoding
    try:
        data.decode()
    except UnicodeDecodeError:
        return _latin_page(data) or _detected_page(data)
    return "utf-8"


def _latin_page(data: bytes) -> str | None:
    high = bytes(byte for byte in set(data) if byte > 127)
    for page, alphabets in _ALPHABETS.items():
        letters = set(high.decode(page, "replace")) - set(_PUNCTUATION)
        if any(letters <= set(alphabet + alphabet.upper()) for alphabet in alphabets):
            return page
    return None


def _detected_page(data: bytes) -> str:
    import codecs

    import chardet  # Slow to load, and seldom needed.

    name = chardet.detect(data[:_SAMPLE], include_encodings=CODE_PAGES)["encoding"]
    page = codecs.lookup(name).name if name else CODE_PAGES[0]
    return "gbk" if page == "gb18030" else page
