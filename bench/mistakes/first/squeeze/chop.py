def squeeze(word):
    kept = ""
    for letter in word:
        if kept.endswith(letter):
            kept = kept[:-1]
        else:
            kept += letter
    return kept


if __name__ == "__main__":
    text = input().strip()
    answer = squeeze(text)
    print(len(answer))
    print(answer)
