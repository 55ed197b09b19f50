format: 1
id: devour-takes-the-named-quality
title: Devour artifact takes artifacts, and no other creature
rules:
  2026-04: ["702.82a", "702.82c"]
players:
  - {name: Alex, hand: [Caprichrome], battlefield: [4 Plains, Millstone, Bonesplitter, Hill Giant]}
  - {name: Bianca}
steps:
  - {cast: Caprichrome, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Millstone], offered: [Millstone, Bonesplitter]}, {by: Alex, accept: true, if_asked: true}]}
  - expect: {cards: {Caprichrome: {counters: {+1/+1: 1}}}}
