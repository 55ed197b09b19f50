format: 1
id: abilities-apply-before-bonuses
title: A creature that gains flying gets an older bonus for creatures with flying
rules:
  2026-04: ["613.1f", "613.1g"]
players:
  - name: Alex
    hand: [Jump]
    battlefield: [Island, Empyrean Eagle, Grizzly Bears]
  - name: Bianca
steps:
  - {cast: Jump, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 3, toughness: 3, keywords: [flying]}}}
