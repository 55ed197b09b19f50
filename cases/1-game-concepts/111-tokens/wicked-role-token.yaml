format: 1
id: wicked-role-token
title: A Wicked Role gives +1/+1 and costs each opponent 1 life when it goes to the graveyard
rules:
  2026-04: ["111.10q"]
players:
  - name: Alex
    hand: [Eriette's Whisper, Unsummon]
    battlefield: [4 Swamp, Island, Grizzly Bears]
  - name: Bianca
steps:
  - {cast: Eriette's Whisper, by: Alex, targets: [Bianca, Grizzly Bears], pay: [4 Swamp]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 3, toughness: 3}}}
  - {cast: Unsummon, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {players: {Bianca: {life: 19}}}
