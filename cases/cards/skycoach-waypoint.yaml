format: 1
name: Skycoach Waypoint
types: [Land]
keywords: [Prepared]
text: |-
  {T}: Add {C}.
  {3}, {T}: Target creature becomes prepared.
