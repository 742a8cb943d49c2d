def test_convert_leaves_markdown_markup_alone(run, save):
    markup = ["---\ntitle: bir\n---\n", "(resim/alma)", "<b>", "`kitab`", "```\nbar yoq\n```"]
    text = "{}Men [alma]{} we {}nan</b> yeymen, bu {} bek yaxshi.\n\n{}\n".format(*markup)
    out = run("convert", save("a.md", text), "-t", "arabic").out
    assert all(piece in out for piece in markup)
    assert "[ئالما]" in out


def test_a_threshold_that_cannot_apply_is_refused(run):
    assert "--min-count" in run("index", "--merge", "x", "--min-count", "5", "--top", "3", status=2).err
