format: 1
id: aura-put-onto-the-battlefield-needs-a-host
title: An Aura that was not cast chooses what to enchant, or stays where it is
rules:
  2026-04: ["303.4f", "303.4g"]
players:
  - {name: Alex, hand: [Perennation], graveyard: [Persuasion], battlefield: [4 Plains, Swamp, Forest]}
  - {name: Bianca, hand: [Unsummon], battlefield: [Hill Giant, Island]}
steps:
  - {cast: Perennation, by: Alex, targets: [Persuasion]}
branches:
  - name: a-host
    steps:
      - resolve: all
      - expect: {cards: {Persuasion: {attached_to: Hill Giant}, Hill Giant: {controller: Alex}}}
  - name: no-host
    steps:
      - {cast: Unsummon, by: Bianca, targets: [Hill Giant]}
      - resolve: all
      - expect: {cards: {Persuasion: {zone: graveyard}}}
