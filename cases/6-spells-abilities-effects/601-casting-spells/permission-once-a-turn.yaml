format: 1
id: permission-once-a-turn
title: Gisa and Geralf lets one Zombie be cast each turn, and nothing else
rules:
  2026-04: ["601.3"]
players:
  - {name: Alex, graveyard: [Walking Corpse, Scathe Zombies, Muck Rats], battlefield: [Gisa and Geralf, 6 Swamp]}
  - {name: Bianca}
steps:
  - {cast: Muck Rats, by: Alex, no_control: It is no Zombie, refused: true}
  - {cast: Walking Corpse, by: Alex}
  - resolve: all
  - {cast: Scathe Zombies, by: Alex, refused: true}
  - advance: {turn: Alex, step: main-1}
  - {cast: Scathe Zombies, by: Alex}
  - resolve: all
  - expect: {cards: {Scathe Zombies: {zone: battlefield}}}
