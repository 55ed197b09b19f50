format: 1
id: spell-cast-during-a-resolution
title: A spell cast while cascade resolves goes on top of the stack and waits for priority to pass
rules:
  2026-04: ["608.2g"]
players:
  - name: Alex
    hand: [Bloodbraid Elf]
    battlefield: [2 Mountain, 2 Forest]
    library: [Divination, Island, Swamp, Plains]
  - name: Bianca
steps:
  - {cast: Bloodbraid Elf, by: Alex}
  - {resolve: top, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, cast: Divination}]}
  - expect: {game: {stack: [Divination, Bloodbraid Elf], priority: Alex}, players: {Alex: {hand: 0}}}
