format: 1
id: caster-cannot-choose-an-opponents-mode
title: The caster can't choose the mode of a spell whose mode an opponent chooses
rules:
  2026-04: ["700.2e"]
players:
  - name: Alex
    battlefield: [2 Swamp, Mountain, Forest]
    hand: [Misfortune]
  - name: Bianca
steps:
  - {cast: Misfortune, by: Alex, modes: [2], refused: true, choices: [{by: Bianca, mode: 1, if_asked: true}]}
  - {cast: Misfortune, by: Alex, choices: [{by: Bianca, mode: 1}]}
  - resolve: all
  - expect: {players: {Alex: {life: 24}}}
