format: 1
id: resolved-bonus-fixes-its-set
title: A bonus for white creatures stays with those that were white when it resolved
rules:
  2026-04: ["611.2c"]
examples: ["611.2c-1"]
players:
  - name: Alex
    hand: [Guardians' Pledge, Chaoslace, Purelace, Savannah Lions]
    battlefield: [5 Plains, Mountain, Glory Seeker, Grizzly Bears]
  - name: Bianca
steps:
  - {cast: Guardians' Pledge, by: Alex, pay: [3 Plains]}
  - resolve: all
  - {cast: Chaoslace, by: Alex, targets: [Glory Seeker]}
  - resolve: all
  - {cast: Purelace, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Savannah Lions, by: Alex}
  - resolve: all
  - expect:
      cards:
        Glory Seeker: {power: 4, toughness: 4}
        Grizzly Bears: {power: 2, toughness: 2}
        Savannah Lions: {power: 2, toughness: 1}
