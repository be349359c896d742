# A self-join: the friends of each buyer's friends.
name: friends-of-friends
inputs:
  # The file has no header, so its columns are named here.
  friends: {path: friends.csv, columns: [buyer_id, friends_id]}
steps:
  indirect:
    - from: friends
    # Each pair comes once, and no buyer is paired with itself.
    - hops: {from: buyer_id, to: friends_id, as: [buyer, indirect_friend]}
outputs:
  indirect: out/indirect
