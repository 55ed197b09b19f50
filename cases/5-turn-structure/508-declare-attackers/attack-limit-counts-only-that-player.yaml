format: 1
id: attack-limit-counts-only-that-player
title: Crawlspace limits the attackers of its controller alone
rules:
  2026-04: ["508.1c"]
players:
  - {name: Alex, battlefield: [Hill Giant, Grizzly Bears, Memnite]}
  - {name: Bianca, battlefield: [Crawlspace, Jace Beleren]}
steps:
  - {attack: {Hill Giant: Bianca, Grizzly Bears: Bianca, Memnite: Bianca}, by: Alex, refused: true}
  - {attack: {Hill Giant: Bianca, Grizzly Bears: Bianca, Memnite: Jace Beleren}, by: Alex}
  - expect: {count: [{attacking: true, is: 3}]}
