"""Group chats: joining, fair lists, votes, taste matches, and what happens to the chat."""
