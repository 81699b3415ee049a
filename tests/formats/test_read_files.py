"""Encodings, compression, standard input and folders."""

import bz2
import gzip
import io
import lzma
import sys
import tarfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from treegraft.errors import Problem, TreegraftError
from treegraft.formats import Corpus, ReadOptions
from treegraft.formats.files import decode, read_bytes, read_text

PLAIN = "( (NP (D the)\n    (N owl)) )\n"
TEXT = PLAIN + "( (NP (D un)\n    (N été)) )\n( (NP (N Größe)) )\n"
WORDS = [["the", "owl"], ["un", "été"], ["Größe"]]


def outcomes(corpus):
    return [s if isinstance(s, Problem) else s.words for s in corpus.sentences()]


@pytest.fixture
def read(tmp_path):
    def read(content, encoding=None):
        (tmp_path / "trees.mrg").write_bytes(content)
        return outcomes(Corpus([tmp_path / "trees.mrg"], ReadOptions(encoding)))

    return read


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("title", ["", "\n\n", "Forêt (extrait)\n"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [(mark, e) for mark in ["", "\ufeff"] for e in ["utf-8", "utf-16-le", "utf-16-be"]]
    + [("", "latin-1"), ("", "cp1252")],
)
def test_encodings_and_line_ends(read, mark, encoding, title, line_end):
    text = mark + title + TEXT + "( (N"
    *sentences, problem = read(text.replace("\n", line_end).encode(encoding))
    assert (sentences, problem.line) == (WORDS, text.count("\n") + 1)


@pytest.mark.parametrize("word", ["œuvre", "l’eau", "€", "±", "µ", "°C", "«\xa0été\xa0»", "groß«"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_few_characters_are_enough(read, word, encoding):
    assert read(f"(NP (A à) (N {word}))".encode(encoding)) == [["à", word]]


@pytest.mark.parametrize("word", ["±", "×", "β", "′", "\u2009", "ř", "мир", "树", "שם", "🦉"])
def test_valid_utf8_is_utf8(read, word):
    assert read(f"(NP (N {word}))".encode()) == [[word]]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_blocks_may_end_anywhere(encoding):
    text = PLAIN * 3 + "(N été)\n"
    content = text.replace("\n", "\r\n").encode(encoding)
    for cut in range(1, len(content)):
        assert "".join(decode([content[:cut], content[cut:]])) == text


class Pipe(io.RawIOBase):
    """Delivers its pieces one by one. Where a real one would wait for more, `waits` is raised."""

    def __init__(self, pieces, waits=None):
        self.pieces, self.waits = list(pieces), waits

    def readable(self):
        return True

    def readinto(self, buffer):
        if not self.pieces and self.waits:
            raise self.waits
        return io.BytesIO(self.pieces.pop(0) if self.pieces else b"").readinto(buffer)


@pytest.mark.parametrize("first", ["\n", "B\n", "a\r\n", "é\n", "\ufeffOwls\n", "<?xml\n", "树\n"])
def test_lines_are_handed_on_as_they_arrive(monkeypatch, first):
    pipe = Pipe([], waits=AssertionError("it waits for more"))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(pipe)))
    pieces = decode(read_bytes("-"))
    for line in first, "Owls hoot.\n", "Un été.\n", "Größe\n":
        pipe.pieces.append(line.encode())
        text = ""
        while not text.endswith("\n"):
            text += next(pieces)
        assert text == line.strip("\ufeff\r\n") + "\n"


@pytest.mark.parametrize("pack", [bytes, gzip.compress, bz2.compress, lzma.compress])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "latin-1", "utf-16", "utf-16-le"])
def test_a_pipe_that_drips_reads_as_a_file_does(monkeypatch, encoding, pack):
    content = pack("\n(NP (A 1=groß«) (N 0=Größe))\n(NP (N 0=été))".encode(encoding))
    pipe = Pipe(bytes([byte]) for byte in content)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(pipe)))
    assert outcomes(Corpus(["-"])) == [["Größe", "groß«"], ["été"]]


def test_files_joined_with_their_byte_order_marks(read):
    assert read(TEXT.encode("utf-8-sig") * 2) == WORDS * 2


@pytest.mark.parametrize("word", ["été", "±", "мир", "树木", "l’eau"])
@pytest.mark.parametrize("byte", [b"\xe9", b"\x81"])
def test_a_bad_byte_costs_its_sentence(read, word, byte):
    tree = f"( (N {word}) )\n".encode()
    first, problem, last = read(tree + b"( (NP\n  (N caf" + byte + b")) )\n" + tree)
    assert (first, last, problem.line, problem.status) == ([word], [word], 3, "rejected")
    assert f"0x{byte.hex().upper()} is not valid" in problem.why


def test_half_a_character_in_utf16_costs_its_sentence(read):
    *sentences, problem, last = read(
        f"{TEXT}( (N \ud83e) )\n{PLAIN}".encode("utf-16", "surrogatepass")
    )
    assert (sentences, problem.line, last) == (WORDS, 6, WORDS[0])


def test_a_file_that_ends_inside_a_character(read):
    *sentences, problem = read((TEXT + "( (N é").encode()[:-1])
    assert (sentences, problem.status) == (WORDS, "rejected")


RUSSIAN = "Старая сова спит днём в дупле , а ночью ловит мышей на большом поле за рекой"
POLISH = "Stara sowa śpi w dzień w dziupli , a nocą łowi myszy na dużej łące za rzeką już późno"
GREEK = "Η γριά κουκουβάγια κοιμάται την ημέρα και τη νύχτα κυνηγά ποντίκια στο χωράφι"
JAPANESE = "年老いた フクロウ は 昼間 木 の 穴 で 眠り 夜 に なると ネズミ を 捕まえます"


def flat_tree(text):
    return f"( (S {' '.join(f'(X {word})' for word in text.split())}) )\n"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *[(RUSSIAN, encoding) for encoding in ("koi8-r", "cp1251", "cp866", "utf-32-le")],
        *[(JAPANESE, encoding) for encoding in ("cp932", "euc_jis_2004")],
        (POLISH, "cp1250"),
        (GREEK, "cp1253"),
        ("кот спит", "koi8-r"),
        ("Stará sova přes den spí v dutině a v noci loví myši na velké louce za řekou", "cp1250"),
        ("Yaşlı baykuş gündüzleri ağacın kovuğunda uyur , geceleri ışıksız avlanır", "cp1254"),
        ("הינשוף הזקן ישן ביום ובלילה הוא צד עכברים בשדה הגדול", "cp1255"),
        ("البومة العجوز تنام في النهار وتصطاد الفئران في الليل", "cp1256"),
        ("늙은 올빼미는 낮에는 나무에서 자고 밤에는 들에서 쥐를 잡는다", "cp949"),
        ("这只 老 猫头鹰 白天 在 树上 睡觉 ， 晚上 到 田里 去 抓 老鼠", "gb18030"),
        ("Le cœur de la forêt coûte 5 €", "iso8859-15"),
        ("Le cœur de la forêt coûte 5 €", "cp1252"),
        ("Può darsi che è già così , « perché » è là", "cp1252"),
        ("37 °C – 5 × 3 ± 1 µm ® vis-à-vis", "cp1252"),
    ],
)
def test_other_encodings_are_recognised_and_recorded(tmp_path, text, encoding):
    (path := tmp_path / "trees.mrg").write_bytes(flat_tree(text).encode(encoding))
    (tmp_path / "utf8.mrg").write_bytes(flat_tree(text).encode("utf-8-sig"))
    corpus = Corpus([tmp_path])
    assert (outcomes(corpus), corpus.encodings) == ([text.split()] * 2, {str(path): encoding})


@pytest.mark.parametrize(("text", "encoding"), [("苹果 很好", "gb18030"), ("była żółć", "cp1250")])
def test_an_unsure_guess_is_a_message(read, tmp_path, text, encoding):
    content = flat_tree(text).encode(encoding)
    with pytest.raises(
        TreegraftError, match=f"mrg: its encoding is unsure.*{encoding}.*--encoding"
    ):
        read(content)
    with pytest.raises(TreegraftError, match="mrg: its encoding is unsure"):
        outcomes(Corpus([tmp_path]))
    (tmp_path / "other.mrg").write_text(PLAIN)
    _, problem = outcomes(Corpus([tmp_path]))
    assert (problem.status, encoding in problem.why) == ("rejected", True)
    with pytest.raises(TreegraftError, match=encoding):
        list(decode([content]))
    assert read(content, encoding) == [text.split()]


def test_an_unsure_guess_after_much_ascii_costs_the_rest_of_the_file(read, monkeypatch):
    monkeypatch.setattr("treegraft.formats.corpus.BLOCK", 10 * len(PLAIN))
    *sentences, problem = read(PLAIN.encode() * 25 + flat_tree("była żółć").encode("cp1250"))
    assert sentences == WORDS[:1] * len(sentences) != []
    assert (problem.status, "cp1250" in problem.why) == ("rejected", True)


def test_a_byte_that_latin1_lacks_costs_its_sentence(read):
    problem, *sentences = read(b"( (S (N caf\xe9) (V a\x81b)) )\n" + TEXT.encode("latin-1"))
    assert (problem.line, sentences) == (1, WORDS)
    assert "0x81 is not valid" in problem.why


def test_no_part_of_a_mixture_is_garbled(read):
    results = read(TEXT.encode("latin-1") * 9 + TEXT.encode())
    assert [words for words in results if isinstance(words, list)] == WORDS[:1] * 9 + WORDS


def test_a_replacement_character_shows_a_mixture_too(read):
    first, second = read(
        "(NP (N Go\ufffdi))\n".encode() + "(NP (N año) (N señor))".encode("latin-1")
    )
    assert first == ["Go\ufffdi"] and isinstance(second, Problem)


def test_a_named_encoding(read):
    assert read("(NP (N żółć))".encode("iso8859-2"), "iso8859-2") == [["żółć"]]
    assert [type(s) for s in read(TEXT.encode("latin-1"), "utf-8")] == [list, Problem, Problem]


@pytest.mark.parametrize("encoding", ["klingon", "base64"])
def test_an_unknown_encoding(read, encoding):
    with pytest.raises(TreegraftError, match=f"unknown encoding '{encoding}'"):
        read(PLAIN.encode(), encoding)


@pytest.mark.parametrize(
    ("declared", "actual"), [("ISO-8859-2",) * 2, ("ISO-8859-1", "utf-8"), ("UTF-8", "cp1252")]
)
def test_only_a_rarer_xml_declaration_binds(declared, actual):
    text = f'<?xml version="1.0" encoding="{declared}"?><w>škola</w>'
    assert "".join(decode([text.encode(actual)])) == text


def test_read_text_names_the_line_of_a_bad_byte(tmp_path):
    (tmp_path / "rules").write_bytes("é\n".encode() + b"\xff")
    with pytest.raises(TreegraftError, match="rules:2: the byte 0xFF"):
        read_text(tmp_path / "rules")


@pytest.mark.parametrize("module", [gzip, bz2, lzma])
def test_compression_is_told_from_the_content(read, module):
    assert read(module.compress(TEXT.encode("latin-1"))) == WORDS
    with pytest.raises(TreegraftError, match=r"trees\.mrg: cannot be read to its end"):
        read(module.compress(TEXT.encode())[:-9])


def test_the_sentences_before_a_damaged_block_stand(read, monkeypatch):
    monkeypatch.setattr("treegraft.formats.files.content.BLOCK", 100)
    *sentences, problem = read(gzip.compress(PLAIN.encode() * 100)[:-4])
    assert 90 < sentences.count(WORDS[0]) == len(sentences)
    assert (problem.status, problem.line) == ("rejected", 2 * len(sentences) + 1)


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_standard_input(monkeypatch, pack):
    pipe = io.BufferedReader(io.BytesIO(pack(TEXT.encode())))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(pipe))
    assert [s.id for s in Corpus(["-"]).sentences()] == ["stdin-1", "stdin-2", "stdin-3"]


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n", "is empty"),
        (gzip.compress(b"", mtime=0), "is empty"),
        (b"Owls hoot (at night).\n", "not in a known treebank format"),
        (bytes(range(256)), "not in a known treebank format"),
    ],
    ids=range(5),
)
def test_no_treebank_is_a_one_line_error(read, content, why):
    with pytest.raises(TreegraftError, match=rf"trees\.mrg: {why}[^\n]*\Z"):
        read(content)


def test_folders(tmp_path):
    contents = {
        "README": b"Trees look like this:\n" + PLAIN.encode(),
        "b/10/x.mrg.gz": gzip.compress(PLAIN.encode()),
        "b/02/y z.mrg": PLAIN.encode(),
        "a.v2.txt": PLAIN.encode(),
        "b/empty.mrg": b"",
        "logo.png": b"\x89PNG\r\n\x1a\n\0\0",
        ".git/x.mrg": PLAIN.encode(),
    }
    for name, content in contents.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    corpus = Corpus([tmp_path])
    results = list(corpus.sentences())
    assert [s.id for s in results if s.id] == ["a.v2-1", "b/02/y_z-1", "b/10/x-1"]
    others = [str(tmp_path / name) for name in ["README", "b/empty.mrg", "logo.png"]]
    assert corpus.passed_over == [s.file for s in results if not s.id] == others


def read_folder(folder, contents):
    """The names of the files that are read, and the notes on the others."""
    for name, content in contents.items():
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    corpus = Corpus([folder])
    notes = [record.why for record in corpus.records() if isinstance(record, Problem)]
    assert len(notes) == len(corpus.passed_over)
    return [Path(source.path).name for source in corpus.sources], notes


@pytest.mark.parametrize(
    "name",
    [
        *("a.mrg.bak", "a.mrg.BAK2", "a.mrg~", "a.mrg.~2~", "a.mrg.orig", "a.mrg.old", "a.bak"),
        *("#a.mrg#", "a.mrg.bak.gz", "a - Copy.mrg", "a copy 2.mrg", "a (copy).mrg", "a_bak.mrg"),
    ],
)
def test_a_backup_is_read_only_without_its_original(tmp_path, name):
    assert read_folder(tmp_path, {name: TEXT}) == ([name], [])
    notes = ["is a backup of a.mrg; passed over"]
    assert read_folder(tmp_path, {"a.mrg": PLAIN}) == (["a.mrg"], notes)
    assert len(outcomes(Corpus([tmp_path / "a.mrg", tmp_path / name]))) == 4


def test_compressed_twins(tmp_path):
    twins = {"a.mrg.gz": gzip.compress(PLAIN.encode()), "a.mrg.xz": lzma.compress(PLAIN.encode())}
    assert read_folder(tmp_path, twins)[0] == ["a.mrg.gz"]
    assert read_folder(tmp_path, {"a.mrg": ""})[0] == ["a.mrg.gz"]
    notes = ["is a compressed twin of a.mrg; passed over"] * 2
    assert read_folder(tmp_path, {"a.mrg": PLAIN}) == (["a.mrg"], notes)


@pytest.mark.parametrize("name", ["a (1).mrg", "a.mrg.1", "a_old.mrg"])
def test_a_numbered_file_is_a_copy_only_by_its_content(tmp_path, name):
    assert len(read_folder(tmp_path, {"a.mrg": PLAIN, name: TEXT})[0]) == 2
    assert read_folder(tmp_path, {name: PLAIN}) == (["a.mrg"], ["is a copy of a.mrg; passed over"])


def test_links_and_archives_give_no_tree_twice(tmp_path):
    (tmp_path / "b.mrg").write_text("\n" + PLAIN)
    (tmp_path / "a.mrg").symlink_to("b.mrg")
    with tarfile.open(tmp_path / "c.tar.gz", "w:gz") as archive:
        archive.add(tmp_path / "b.mrg", "b.mrg")
    read, (link, archive) = read_folder(tmp_path, {})
    assert (read, link) == (["b.mrg"], "is a link to b.mrg; passed over")
    assert archive.startswith("is an archive")


def test_the_same_sentences_in_another_format_are_read_once(tmp_path):
    export = "#BOS 1\nthe D -- NK 500\n{} N -- NK 500\n#500 NP -- -- 0\n#EOS 1\n"
    contents = {"a.export": export.format("cat"), "a.mrg": PLAIN}
    assert read_folder(tmp_path, contents) == (["a.export", "a.mrg"], [])
    notes = ["is a.export in another format; passed over"]
    assert read_folder(tmp_path, {"a.export": export.format("owl")}) == (["a.export"], notes)


def test_a_treebank_may_be_named_like_documentation(tmp_path):
    treebanks = {"changes.mrg": "A title\n" + PLAIN, "license.txt": PLAIN}
    read, [note] = read_folder(tmp_path, treebanks | {"CHANGES.md": "# New trees\n" + PLAIN})
    assert (read, note.startswith("is documentation")) == (list(treebanks), True)


def test_linked_folders_are_read_once_and_broken_links_reported(tmp_path):
    for name in "corpus", "elsewhere":
        (tmp_path / name).mkdir()
    (tmp_path / "elsewhere/x.mrg").write_text(PLAIN)
    for link, target in {"a": "elsewhere", "b": "elsewhere", "c": "corpus", "d": "gone"}.items():
        (tmp_path / "corpus" / link).symlink_to(tmp_path / target)
    words, problem = outcomes(Corpus([tmp_path / "corpus"]))
    assert (words, problem.file) == (WORDS[0], str(tmp_path / "corpus/d"))


def test_paths_without_trees(tmp_path):
    with pytest.raises(TreegraftError, match="gone: no such file or folder"):
        Corpus([tmp_path / "gone"])
    with pytest.raises(TreegraftError, match="the folder is empty"):
        outcomes(Corpus([tmp_path]))
    (tmp_path / "notes.txt").write_text("Owls hoot.")
    with pytest.raises(TreegraftError, match="no treebank file in it"):
        outcomes(Corpus([tmp_path]))


@pytest.mark.parametrize(("end", "lines"), [("", 2), ("\n", 2), ("\r\r", 3), ("\r\n# c", 3)])
def test_the_line_count(tmp_path, end, lines):
    (tmp_path / "x").write_bytes((PLAIN.strip() + end).encode())
    corpus = Corpus([tmp_path / "x"])
    assert (outcomes(corpus), corpus.lines) == (WORDS[:1], lines)


@given(
    encoding=st.sampled_from(["utf-8", "utf-16", "utf-16-be", "cp1252"]),
    pack=st.sampled_from([bytes, gzip.compress, bz2.compress, lzma.compress]),
    edits=st.lists(st.tuples(st.integers(0, 200), st.binary(max_size=3)), max_size=3),
)
def test_damaged_bytes_never_pass_as_words(tmp_path_factory, encoding, pack, edits):
    content = bytearray(pack(TEXT.encode(encoding)))
    for at, replacement in edits:
        at %= len(content)
        content[at : at + 1] = replacement
    path = tmp_path_factory.getbasetemp() / "damaged"
    path.write_bytes(content)
    try:
        results = outcomes(Corpus([path]))
    except TreegraftError as error:
        assert error.file == str(path)
    else:
        words = "".join(word for words in results if isinstance(words, list) for word in words)
        assert results and not any("\ud800" <= character <= "\udfff" for character in words)


@pytest.mark.parametrize(
    ("content", "id"),
    [
        (b'<s id="a&amp;b"><terminals><t id="1" word="x"/></terminals></s>', "a&b"),
        (b'<s id="s7"><terminals><t id="1" word="x" pos="N"/></terminals>', "s7"),
        (b"<SENT textID='1' nb='7bis'><NP><w cat='N'>x</w></SENT>", "7bis"),
        (b'<SENT nb="7"><w cat="N">\xff</w></SENT>', "7"),
        (b'<SENT nb="\xff"><w cat="N">x</w></SENT>', "file-1"),
        (b"<SENT><w>x</w></SENT>", "file-1"),
        (b"#BOS 12 0\nx N -- NK 509\n#EOS 12\n", "12"),
        (b"#BOS 12\nx N -- NK 0\n", "12"),
        (b"#BOS \xff\nx N -- NK 0\n#EOS\n", "file-1"),
        (b"( (IP (N x) (V )) (ID TALE,1.1))", "TALE,1.1"),
    ],
)
def test_a_rejected_sentence_goes_by_its_own_id(tmp_path, content, id):
    (tmp_path / "file").write_bytes(content)
    [problem] = Corpus([tmp_path / "file"], ReadOptions("utf-8")).sentences()
    assert (problem.status, problem.id) == ("rejected", id)
