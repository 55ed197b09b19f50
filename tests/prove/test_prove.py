"""`mtgconform prove`, on faults whose effect is known."""

from mtgconform._cases.suite import Suite
from mtgconform._prove.breadth import _scattered
from support.running import mtgconform, write_case

SEEDED = ("--engine", "seeded:Seeded")


def citing(number):
    return f'{{2026-04: ["{number}"]}}'


def by_id(entries):
    return {entry["id"]: entry for entry in entries}


def test_a_case_that_fails_on_a_fault_of_its_rule_is_proven(tmp_path):
    write_case(tmp_path, "lands")
    write_case(tmp_path, "doubtful", life=1, extra="contested: Nobody knows")
    done = mtgconform(tmp_path, "prove", ".", *SEEDED)
    assert done.status == 0
    (fault,) = done.json["faults"]
    assert (fault["id"], fault["rules"]) == ("any-number-of-lands", {"2026-04": ["305.2"]})
    assert fault["caught_by"] == ["lands"]
    assert by_id(done.json["cases"])["doubtful"]["status"] == "contested"


def test_a_case_that_fails_anyway_proves_nothing(tmp_path):
    write_case(tmp_path, "lands", life=1)
    done = mtgconform(tmp_path, "prove", ".", *SEEDED)
    assert (done.status, done.json["cases"][0]["status"], done.json["faults"]) == (1, "failing", [])
    assert "Alex's life: expected 1, got 20" in " ".join(done.out.split())


def test_a_crash_is_not_a_catch(tmp_path):
    write_case(tmp_path, "lands", rules=citing("305.1"))
    done = mtgconform(tmp_path, "prove", ".", *SEEDED, DIE="1")
    faults = by_id(done.json["faults"])
    assert (done.status, done.json["cases"][0]["status"]) == (1, "unproven")
    for id in ("falls-over", "kills-its-process"):
        assert (faults[id]["caught_by"], list(faults[id]["crashes"])) == ([], ["lands"])


def test_a_fault_of_a_rule_that_is_not_cited_is_advice_and_no_catch(tmp_path):
    write_case(tmp_path, "misses", rules=citing("305.3"))
    write_case(tmp_path, "has-no-fault", rules=citing("305.4"))
    done = mtgconform(tmp_path, "prove", ".", *SEEDED)
    cases, out = by_id(done.json["cases"]), " ".join(done.out.split())
    assert done.status == 1
    assert cases["misses"]["misses"] == ["changes-nothing"]
    assert "any-number-of-lands" in cases["misses"]["would_catch"]
    assert not any(fault["caught_by"] for fault in done.json["faults"])
    assert "No fault breaks 305.4 of 2026-04 yet" in out
    assert "cite that rule too" in out


def test_a_fault_that_spoils_unrelated_games_is_no_catch(tmp_path):
    write_case(tmp_path, "lands", rules=citing("801.10"))
    done = mtgconform(tmp_path, "prove", ".", *SEEDED)
    assert (done.status, done.json["cases"][0]["status"]) == (1, "unproven")
    assert by_id(done.json["faults"])["refuses-everything"]["too_broad"]
    assert "spoils unrelated games" in " ".join(done.out.split())


def test_a_case_proves_only_the_rules_of_which_it_catches_a_fault(tmp_path):
    write_case(tmp_path, "lands", rules='{2026-04: ["305.2", "305.3"]}')
    done = mtgconform(tmp_path, "prove", ".", *SEEDED, json_file="proof.json")
    assert (done.status, done.json["cases"][0]["proves"]) == (0, {"2026-04": ["305.2"]})
    assert "It catches no fault of 305.3 of 2026-04" in done.out

    def proven():
        editions = mtgconform(tmp_path, "coverage", "lands.yaml", "--proof", "proof.json").json["editions"]
        return next(each["rules_proven"] for each in editions if each["edition"] == "2026-04")

    assert proven() == ["305.2"]
    write_case(tmp_path, "lands", rules='{2026-04: ["305.2", "305.3"]}', life=1)
    assert proven() == []


def test_a_listed_case_may_be_unproven_but_must_pass(tmp_path):
    (tmp_path / "known.txt").write_bytes(b"# No code\r\nlands  # of this rule\r\n")
    for life, status in ((20, 0), (1, 1)):
        write_case(tmp_path, "lands", rules=citing("305.4"), life=life)
        done = mtgconform(tmp_path, "prove", ".", *SEEDED, "--allow-unproven", "known.txt")
        assert (done.status, "0 of 1 case proven" in done.out) == (status, True)


def test_since_plays_only_the_cases_that_have_changed(tmp_path):
    for id in ("stays", "changes"):
        write_case(tmp_path, id)
    before = mtgconform(tmp_path, "prove", ".", *SEEDED, json_file="proof.json")
    write_case(tmp_path, "changes", life=19)
    # This engine passes nothing, so a case that is still proven was not played.
    done = mtgconform(tmp_path, "prove", ".", *SEEDED, "--since", "proof.json", BROKEN="1")
    cases = by_id(done.json["cases"])
    assert (done.status, cases["changes"]["status"]) == (1, "failing")
    assert cases["stays"] == by_id(before.json["cases"])["stays"]


def test_since_names_a_file_that_is_no_proof(tmp_path):
    (tmp_path / "notes.json").write_text("{}")
    done = mtgconform(tmp_path, "prove", "--since", "notes.json")
    assert (done.status, "notes.json is not a proof" in done.err) == (2, True)


def test_a_bundled_case_is_proven_by_the_real_faults(tmp_path):
    done = mtgconform(tmp_path, "prove", "pyroclasm-range-1")
    [case] = done.json["cases"]
    assert (done.status, case["status"]) == (0, "proven"), done.out
    assert case["proves"] == case["rules"]  # an older edition's rule by the faults of what it has become


def test_the_fault_option_is_not_for_prove(tmp_path):
    done = mtgconform(tmp_path, "prove", write_case(tmp_path, "lands"), "--engine-option", "fault=x")
    assert (done.status, "switches the faults on itself" in done.err) == (2, True)


def test_a_case_in_the_making_does_not_spoil_the_sample_of_bundled_games(tmp_path):
    write_case(tmp_path, "whole")
    draft = write_case(tmp_path, "draft")
    draft.write_text(draft.read_text().replace("Island", "Card That Needs The Download"))
    assert [case.id for case in _scattered(Suite([tmp_path]))] == ["whole"]
