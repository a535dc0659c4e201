# CTest reads this once for each test program, with `program` and `cmake` set to their paths.
# Each function is a test of its own, so that one that skips shows as skipped, and hides no other's result.

set(environment QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8 QTEST_FUNCTION_TIMEOUT=600000)
execute_process(COMMAND "${cmake}" -E env ${environment} "${program}" --list
    OUTPUT_VARIABLE listing RESULT_VARIABLE failure OUTPUT_STRIP_TRAILING_WHITESPACE)
if(failure OR NOT listing)
    message(FATAL_ERROR "${program} did not list its tests. Is it built?")
endif()

string(REPLACE "\n" ";" tests "${listing}")
foreach(test ${tests})
    add_test(${test} "${program}" --run ${test})
    set_tests_properties(${test} PROPERTIES TIMEOUT 660 SKIP_RETURN_CODE 77 ENVIRONMENT "${environment}")
    if(test MATCHES "Postgres")
        set_tests_properties(${test} PROPERTIES LABELS postgres)
    endif()
endforeach()
