format: 1
id: resolved-bonus-fixes-its-set
title: A bonus for white creatures stays with those that were white when it resolved
rules:
  2026-04: ["611.2c"]
examples: ["611.2c-1"]
players:
  - name: Alex
    hand: [Valorous Charge, Savannah Lions]
    battlefield: [4 Plains, 4 Island, Blind Seer, Glory Seeker, Grizzly Bears]
  - name: Bianca
steps:
  - {cast: Valorous Charge, by: Alex, pay: [3 Plains]}
  - resolve: all
  - {activate: Blind Seer, by: Alex, targets: [Glory Seeker], pay: [2 Island]}
  - {resolve: all, choices: [{by: Alex, color: red}]}
  - expect: {cards: {Glory Seeker: {colors: [red]}}}
    shows: []
  - {activate: Blind Seer, by: Alex, targets: [Grizzly Bears], pay: [2 Island]}
  - {resolve: all, choices: [{by: Alex, color: white}]}
  - expect: {cards: {Grizzly Bears: {colors: [white]}}}
    shows: []
  - {cast: Savannah Lions, by: Alex}
  - resolve: all
  - expect:
      cards:
        Glory Seeker: {power: 4, toughness: 2}
        Grizzly Bears: {power: 2, toughness: 2}
        Savannah Lions: {power: 2, toughness: 1}
