format: 1
id: last-player-wins-despite-cant-win
title: The last player left wins even while an effect says that they can't
rules:
  2026-04: ["104.2a"]
players:
  - name: Alex
    battlefield: [Abyssal Persecutor]
  - name: Bianca
steps:
  - concede: Bianca
  - expect: {game: {over: true}, players: {Alex: {status: won}}}
