format: 1
id: mentor-needs-a-weaker-attacker
title: Mentor targets only an attacking creature with less power
rules:
  2026-04: ["702.134a"]
players:
  - {name: Alex, battlefield: [Blade Instructor, Grizzly Bears, Memnite, Hill Giant, Ornithopter]}
  - {name: Bianca}
steps:
  - attack: {Blade Instructor: Bianca, Grizzly Bears: Bianca, Memnite: Bianca, Hill Giant: Bianca}
    by: Alex
    choices:
      - {by: Alex, pick: [Memnite], offered: [Memnite, Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Memnite: {power: 2}}}
