format: 1
id: blocks-two-or-more
title: Lairwatch Giant triggers for blocking two creatures, and not when another creature does
rules:
  2026-04: ["509.3e"]
players:
  - {name: Alex, battlefield: [Grizzly Bears, Memnite]}
  - {name: Bianca, battlefield: [{card: Lairwatch Giant, as: giant}, {card: Palace Guard, as: guard}]}
steps:
  - {attack: {Grizzly Bears: Bianca, Memnite: Bianca}, by: Alex}
branches:
  - name: two
    steps:
      - {block: [{creature: giant, against: Memnite}, {creature: giant, against: Grizzly Bears}], by: Bianca}
      - expect: {game: {stack: 1}}
      - resolve: all
      - expect: {cards: {giant: {keywords: [first strike]}}}
  - name: another blocks two
    steps:
      - block: [{creature: guard, against: Memnite}, {creature: guard, against: Grizzly Bears}, {creature: giant, against: Memnite}]
        by: Bianca
      - expect: {game: {stack: 0}, cards: {giant: {blocking: true}}}
