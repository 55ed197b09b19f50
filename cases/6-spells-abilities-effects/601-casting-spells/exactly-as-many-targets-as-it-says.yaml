format: 1
id: exactly-as-many-targets-as-it-says
title: A spell takes neither more targets nor fewer than its text asks for
rules:
  2026-04: ["601.2c"]
players:
  - {name: Alex, hand: [Symbiosis], battlefield: [2 Forest, Grizzly Bears, Hill Giant, Memnite]}
  - {name: Bianca}
steps:
  - {cast: Symbiosis, by: Alex, targets: [Memnite], refused: true}
  - {cast: Symbiosis, by: Alex, targets: [Memnite, Hill Giant, Grizzly Bears], refused: true}
  - {cast: Symbiosis, by: Alex, targets: [Memnite, Hill Giant]}
  - resolve: all
  - expect: {cards: {Memnite: {power: 3}, Hill Giant: {power: 5}}}
