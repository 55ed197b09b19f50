format: 1
id: new-object-gives-a-new-once-a-turn-leave
title: A permanent that lets one spell be cast each turn allows another after it has left and come back
rules:
  2026-04: ["601.3", "400.7"]
players:
  - name: Alex
    battlefield: [Gisa and Geralf, 5 Swamp, 2 Plains]
    hand: [Momentary Blink]
    graveyard: [Walking Corpse, Scathe Zombies]
  - name: Bianca
steps:
  - {cast: Walking Corpse, by: Alex, pay: [2 Swamp]}
  - resolve: all
  - {cast: Scathe Zombies, by: Alex, refused: true}
  - {cast: Momentary Blink, by: Alex, targets: [Gisa and Geralf], pay: [2 Plains]}
  - resolve: all
  - {cast: Scathe Zombies, by: Alex}
  - expect: {cards: {Scathe Zombies: {zone: stack}}}
