format: 1
id: no-surcharge-for-flash-at-sorcery-speed
title: A sorcery that costs more as though it had flash costs only its mana cost in its caster's main phase
rules:
  2026-04: ["601.3c"]
players:
  - name: Alex
    battlefield: [5 Plains]
    hand: [Rout]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {cast: Rout, by: Alex, choices: [{by: Alex, accept: false, if_asked: true}]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}}}
