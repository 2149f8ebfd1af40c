# Brings the Japanese translation in line with the source. With CHECK_IN, it works on a copy in that folder instead,
# and fails if any translation is missing or stale.
set(original "${SOURCE}/translations/kekkai_ja.ts")
set(updated "${original}")
if(CHECK_IN)
    set(updated "${CHECK_IN}/kekkai_ja.ts")
    file(COPY_FILE "${original}" "${updated}")
endif()
execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND "${LUPDATE}" -silent -no-obsolete -locations none -disable-heuristic similartext
    -disable-heuristic sametext -tr-function-alias tr+=later -I "${SOURCE}/core/level" -I "${SOURCE}/core/play"
    "${SOURCE}/core" "${SOURCE}/editor" "${SOURCE}/app" -ts "${updated}")
if(CHECK_IN)
    file(READ "${original}" before)
    file(READ "${updated}" after)
    if(after MATCHES "type=\"unfinished\"" OR NOT before STREQUAL after)
        message(FATAL_ERROR "A translation is missing or stale. Build the update_translations target, then translate.")
    endif()
endif()
