"""What the GM corrects in a spreadsheet's preview."""

from tests.keeping import import_file


def cast_of(user):
    return {each.name: each.concept for each in user.session.cast()}


def test_a_column_that_was_mapped_once_is_remembered(user, tmp_path):
    user.begin("twtw")
    path = tmp_path / "crew.csv"
    path.write_text("Handle,Line of work\nNell,Drover")
    user.drop(path)
    user.fill("Row with the headers (0 for none)", 1)
    user.fill("Read Handle as", "Name")
    user.fill("Read Line of work as", "Concept")
    user.click("Import")
    user.restart()

    path.write_text("LINE OF WORK,Handle\nCook,Amos")
    user.drop(path)
    user.click("Import")
    assert cast_of(user).items() >= {"Nell": "Drover", "Amos": "Cook"}.items()

    import_file(user.desk, path, "boot-hill")
    (other,) = (each for each in user.desk.campaigns() if each.game == "boot-hill")
    assert [(each.name, each.concept) for each in user.desk.roster.find(other.id)] == [
        ("Amos", "Cook")
    ]


def test_another_encoding_is_chosen_without_losing_the_mapping(user, tmp_path):
    user.begin("twtw")
    (tmp_path / "crew.csv").write_text("Name,Line of work\nIñés,Peón\n", "mac_roman")
    user.drop(tmp_path / "crew.csv")
    assert "not Unicode" in user.text()
    user.fill("Read Line of work as", "Concept")
    user.fill("Encoding", "Mac Roman")
    user.click("Import")
    assert cast_of(user)["Iñés"] == "Peón"
