format: 1
name: Mishra's Factory
types: [Land]
text: |-
  {T}: Add {C}.
  {1}: This land becomes a 2/2 Assembly-Worker artifact creature until end of turn. It's still a land.
  {T}: Target Assembly-Worker creature gets +1/+1 until end of turn.
