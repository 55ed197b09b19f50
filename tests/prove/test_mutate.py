"""`mtgconform mutate`, on faults whose effect is known."""

from support.running import mtgconform, write_case

MUTATE = ("mutate", ".", "--engine", "seeded:Seeded")


def test_it_gives_the_share_of_the_faults_that_do_not_crash_and_lists_the_survivors(tmp_path):
    write_case(tmp_path, "lands")
    write_case(tmp_path, "fails-anyway", life=1)
    done = mtgconform(tmp_path, *MUTATE, DIE="1")
    assert {one["id"]: one["status"] for one in done.json["sample"]} == {
        "any-number-of-lands": "caught",
        "refuses-everything": "caught",
        "changes-nothing": "survived",
        "falls-over": "crashed",
        "kills-its-process": "crashed",
    }
    assert "Caught 2 of the 3 faults that did not crash (66.7%)" in done.out
    assert (done.status, done.out.count("survived"), "fault=changes-nothing" in done.out) == (0, 1, True)


def test_the_seed_that_it_reports_draws_the_same_sample_again(tmp_path):
    write_case(tmp_path, "lands")
    first = mtgconform(tmp_path, *MUTATE, "--sample", "2").json
    assert mtgconform(tmp_path, *MUTATE, "--sample", "2", "--seed", str(first["seed"])).json == first
    assert len(first["sample"]) == 2
