format: 1
id: one-empty-library-loses-for-the-team
title: A player who draws from an empty library loses, and so does their teammate
rules:
  2026-04: ["810.8a"]
examples: ["810.8a-2"]
game: {variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Dan]]}
players:
  - name: Alex
    hand: [Inspiration]
    battlefield: [4 Island]
  - name: Bianca
  - name: Carissa
    library: [Grizzly Bears]
  - name: Dan
steps:
  - {cast: Inspiration, by: Alex, targets: [Carissa]}
  - resolve: all
  - expect:
      game: {over: true}
      players: {Carissa: {status: lost}, Dan: {status: lost}, Bianca: {status: won}}
